-- With it, the shape of the tree can be read without the steps themselves.
CREATE INDEX steps_by_parent ON steps (parent_id) WHERE parent_id IS NOT NULL;

-- Each step with no child is the tip of a line of play. A line has a row here once the player has
-- named it, or has left it for another.
CREATE TABLE kept_lines (
  -- Null for the current line, whose tip moves on.
  tip_id INTEGER UNIQUE REFERENCES steps (id),
  name TEXT,
  -- How long the line was when it was named.
  named_depth INTEGER CHECK ((named_depth IS NULL) = (name IS NULL)),
  -- Where the head was when the player left. Null is the tip.
  left_depth INTEGER,
  -- The step that was then waiting for an answer.
  pending BLOB
) STRICT;

CREATE UNIQUE INDEX one_current_line ON kept_lines (tip_id IS NULL) WHERE tip_id IS NULL;
