latchkey_fuzzer(swf LINKS latchkey::media)
