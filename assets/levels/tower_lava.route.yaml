format: 1
like: tower
