latchkey_benchmark(swf LINKS latchkey::media)
latchkey_benchmark(play LINKS latchkey::storysupport)
latchkey_benchmark(check LINKS latchkey::lint)
