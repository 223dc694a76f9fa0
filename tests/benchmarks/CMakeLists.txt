latchkey_benchmark(swf LINKS latchkey::media)
latchkey_benchmark(play LINKS latchkey::storysupport)
latchkey_benchmark(check LINKS latchkey::lint)
latchkey_benchmark(import LINKS latchkey::construct2 latchkey::storysupport)
