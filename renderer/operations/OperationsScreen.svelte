<h2>Operations</h2>
