### How values are joined, whatever is said of them.

value = { $value }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
range = { $low } to { $high }
