<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-latchkey-story">
    <comment>Latchkey story</comment>
    <comment xml:lang="de">Latchkey-Geschichte</comment>
    <sub-class-of type="application/zip"/>
    <icon name="latchkey"/>
    <glob pattern="*.latchkey"/>
  </mime-type>
</mime-info>
