latchkey_benchmark(swf LINKS latchkey::media)
