latchkey_fuzzer(swf LINKS latchkey::media)
latchkey_fuzzer(story LINKS latchkey::lint latchkey::storysupport)
latchkey_fuzzer(input LINKS latchkey::storysupport)
latchkey_fuzzer(script LINKS latchkey::format)
