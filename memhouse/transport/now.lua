#!lua flags=no-writes
return house_time(ARGV[1])
