"""A person's hand on the table: one class for each way of answering by pointing."""
