<h2>Signals</h2>
