<h2>War</h2>
