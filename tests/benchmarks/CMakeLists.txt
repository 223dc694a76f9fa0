latchkey_benchmark(swf LINKS latchkey::media)
latchkey_benchmark(play LINKS latchkey::storysupport)
