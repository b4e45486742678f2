### How values are joined, whatever is said of them.

value = { $value }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
range = { $low } à { $high }
