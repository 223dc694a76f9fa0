#pragma once

#include <QBuffer>
#include <QHash>
#include <QImage>
#include <QRegularExpression>

// A small Construct 2 export. In its JSON, `#Sprite.acts.SetX` stands for that entry's ref.

namespace latchkey::test {

/// Types: 0 door (a sprite in the family 9, with a variable of that and a text of its own), 1 Text, 2 Mouse,
/// 3 Touch, 4 Function, 5 Audio, 6 Button, 7 tiled wall, 8 Array (global, 3 by 2), 9 family, 10 progress bar,
/// 11 sprite font, 12 Dictionary, 13 Keyboard.
/// The doors 1 and 2 cover 0 to 40 and 20 to 60 across, 0 to 20 down.
inline constexpr const char *smallProject = R"~({"project": [null, "Hall",
[[#Sprite,false,true],[#Text,false,true],[#Mouse,true,false],[#Touch,true,false],[#Function,true,false],[#Audio,true,false],
 [#Button,false,true],[#TiledBg,false,true],[#Arr,false,false],[#progressbar,false,true],[#Spritefont2,false,true],
 [#Dictionary,false,false],[#Keyboard,true,false]],
[["t0",#Sprite,false,[1,2],0,0,null,
  [["Shut",0,false,1,0,false,1,[["images/door-sheet0.png",0,0,0,40,20,1,0.5,0.5,[["Knob",1,0.5]],[],0]]],
   ["Open",10,false,1,0,false,2,[["images/door-sheet0.png",0,0,0,40,20,1,0.5,0.5,[],[],0],
                                 ["images/door-sheet0.png",0,40,0,20,20,1,0.5,0.5,[],[-0.5,-0.5,0.5,-0.5,0,0.5],0]]]],
  [["Timer",#behaviors.Timer,1],["Fade",#behaviors.Fade,1],["Flash",#behaviors.Flash,1],["Bullet",#behaviors.Bullet,1],
   ["Rotate",#behaviors.Rotate,1],["Gone",#behaviors.destroy,1],["Sin",#behaviors.Sin,1]],false,false,9007199254740993,[],null],
 ["t1",#Text,false,[],0,0,null,null,[],false,false,1,[],null], ["t2",#Mouse,false,[],0,0,null,null,[],false,false,1,[],null,[]],
 ["t3",#Touch,false,[],0,0,null,null,[],false,false,1,[],null,[1]], ["t4",#Function,false,[],0,0,null,null,[],false,false,1,[],null,[]],
 ["t5",#Audio,false,[],0,0,null,null,[],false,false,1,[],null,[]], ["t6",#Button,false,[],0,0,null,null,[],false,false,1,[],null],
 ["t7",#TiledBg,false,[],0,0,["images/wall.png",0,0],null,[],false,false,1,[],null], ["t8",#Arr,false,[1],0,0,null,null,[],true,false,1,[],null],
 ["t9",#Sprite,true,[1],0,0,null,null,[],false,false,1,[],null], ["t10",#progressbar,false,[],0,0,null,null,[],false,false,1,[],null],
 ["t11",#Spritefont2,false,[],0,0,["images/font.png",0,0],null,[],false,false,1,[],null],
 ["t12",#Dictionary,false,[],0,0,null,null,[],false,false,1,[],null], ["t13",#Keyboard,false,[],0,0,null,null,[],false,false,1,[],null,[]]],
[[9,0]],
[["Hall",400,300,false,"Main",1,[
   ["Back",0,1,true,[0,0,255],false,1,1,1,false,false,1,0,0,[
     [[0,200,0,400,100,0,0,1,0,0,0,0,[]],7,0,[],[],[0,0]],
     [[20,10,0,40,20,0,0,1,0.5,0.5,0,0,[]],0,1,[[5],["oak"]],[[],[0,0,0,0.5,1],[],[0,0,0,0,0,1],[0,0],[]],[0,"shut",0,1]],
     [[40,10,0,40,20,0,0,1,0.5,0.5,0,0,[]],0,2,[[7],[""]],[[],[0,0,0,0.5,1],[],[0,0,0,0,0,1],[0,0],[]],[1,"Shut",0,1]]],[]],
   ["Front",1,1,true,[0,0,0],true,1,1,1,false,false,1,0,0,[
     [[0,50,0,200,30,0,0,1,0,0,0,0,[]],1,3,[],[],[" a  ${b}\nc",0,"bold 12pt Arial","rgb(1,2,3)",0,0,0,0,0]],
     [[300,0,0,50,20,0,0,1,0,0,0,0,[]],6,4,[],[],[0,"Go","",1,1,1,"",0]],
     [[300,50,0,50,20,0,0,1,0,0,0,0,[]],10,5,[],[],[0,4,"",1,""]]],[]]],
   [[null,8,7,[[4]],[],[3,2,1]],[null,12,8,[],[],[]]],[]],
 ["The  End",800,300,false,null,2,[["Only",0,1,true,[0,0,0],false,1,1,1,false,false,1,0,0,[
     [[0,0,0,50,20,0,0,1,0,0,0,0,[]],11,6,[],[],[8,8,"abc","cab",1,0,0,0,0,0,0,0]]],[]]],[],[]]],
[["Main",[[1,"n",0,0,false,false,1,false],[1,"2nd",1,"x",false,false,2,false],@]],
 ["Other",[[0,[true,"Extra"],false,null,1,[[-1,#System.cnds.IsGroupActive,null,0,false,false,false,1,false,[[1,[2,"extra"]]]]],
            [],[[0,null,false,null,1,[],[[-1,#System.acts.AddVar,null,1,false,[[11,"N"],[7,[0,1]]]]]]]]]]],
[],"media/",false,400,300,4,true,true,true,"1.0",true,false,0,0,50,false,true,1,true,"Small",0,[]]})~";

/// smallProject with a hall of 1000 by 600, and with more types: 14 text box, 15 list, 16 AJAX, 17 Local
/// storage, 18 WebStorage, 19 piece (Drag & Drop, Pin), 20 badge (Anchor, and Scroll To, which is off), 21
/// plain sprite, 22 text (Drag & Drop). The piece covers 100 to 140 across and down to 120. The plain sprite
/// lies on a layer without parallax.
inline QString projectWithInputs()
{
    using namespace Qt::StringLiterals;
    const QString sprite =
        uR"(["t",#Sprite,false,[],0,0,null,[["A",0,false,1,0,false,1,[["images/%1-sheet0.png",0,0,0,40,20,1,0,0,[],[],0]]]],[%2],false,false,1,[],null])"_s;
    const QString single = uR"(["t",#%1,false,[],0,0,null,null,[],false,false,1,[],null,[]])"_s;
    const QStringList types{
        single.arg(u"TextBox"),
        single.arg(u"List"),
        single.arg(u"AJAX"),
        single.arg(u"LocalStorage"),
        single.arg(u"WebStorage"),
        sprite.arg(u"piece", uR"(["DragnDrop",#behaviors.DragnDrop,1],["Pin",#behaviors.Pin,1])"),
        sprite.arg(u"badge", uR"(["Anchor",#behaviors.Anchor,1],["scrollto",#behaviors.scrollto,1])"),
        sprite.arg(u"plain", u""),
        uR"(["t",#Text,false,[],1,0,null,null,[["DragnDrop",#behaviors.DragnDrop,1]],false,false,1,[],null])"_s};
    return QString::fromUtf8(smallProject)
        .replace(
            u"[#Keyboard,true,false]"_s,
            u"[#Keyboard,true,false],[#TextBox,false,true],[#List,false,true],[#AJAX,true,false],[#LocalStorage,true,false],[#WebStorage,true,false]"_s)
        .replace(u"]]],\n[[9,0]]"_s, u"]],"_s + types.join(u',') + u"],\n[[9,0]]"_s)
        .replace(uR"("Hall",400,300)"_s, uR"("Hall",1000,600)"_s)
        .replace(uR"([0,4,"",1,""]]],[]])"_s, uR"~([0,4,"",1,""]],
            [[0,150,0,100,20,0,0,1,0,0,0,0,[]],14,9,[],[],["old","Name?","",1,1,0,0,0,1,""]],
            [[200,150,0,100,20,0,0,1,0,0,0,0,[]],15,10,[],[],["red;green;blue","",1,1,1,0,1,""]],
            [[100,100,0,40,20,0,0,1,0,0,0,0,[]],19,11,[],[[0,1],[]],[0,"A",0,1]],
            [[350,100,0,40,20,0,0,1,0,0,0,0,[]],20,12,[],[[0,2,0,0,1],[0]],[0,"A",0,1]],
            [[0,280,0,60,20,0,0,1,0,0,0,0,[]],22,15,[],[[0,1]],["word",0,"12pt Arial","rgb(0,0,0)",0,0,0,0,0]],
            [[200,250,0,90,20,0,0,1,0,0,0,0,[]],11,14,[],[],[20,20,"abc","c a",1,0,0,0,0,0,0,0]]],[]],
           ["Fixed",2,1,true,[0,0,0],true,0,0,1,false,false,1,0,0,[[[250,100,0,40,20,0,0,1,0,0,0,0,[]],21,13,[],[],[0,"A",0,1]]],[]])~"_s);
}

/// Red on the left 40 pixels, green on the right 20.
inline QByteArray spriteSheet()
{
    QImage image(60, 20, QImage::Format_ARGB32);
    for (int pixel = 0; pixel < 60 * 20; ++pixel)
        image.setPixelColor(pixel % 60, pixel / 60, pixel % 60 < 40 ? Qt::red : Qt::green);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// The export's files, with \a events at the end of its main sheet.
inline QHash<QString, QByteArray> smallExport(const QString &events,
                                              QString project = QString::fromUtf8(smallProject))
{
    using namespace Qt::StringLiterals;
    static const QRegularExpression ref(uR"(#([\w.]+))"_s);
    static const QRegularExpression part(uR"(\.(cnds|acts|exps)\.)"_s);
    const QString source = project.replace(u'@', events);
    QString json;
    QStringList table;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : ref.globalMatch(source)) {
        json += source.sliced(copied, match.capturedStart() - copied) + QString::number(table.size());
        copied = match.capturedEnd();
        const QString name = match.captured(1).replace(part, uR"(.prototype.\1.)"_s);
        if (name.startsWith(u"System"))
            table += u"cr.system_object"_s + name.sliced(6).replace(u".int"_s, uR"(["int"])"_s);
        else
            table += (name.startsWith(u"behaviors") ? u"cr."_s : u"cr.plugins_."_s) + name;
    }
    const QString runtime =
        u"var table = cr.getObjectRefTable();\r\ncr.getObjectRefTable = function () { return [\r\n\t%1\r\n];};\r\n"_s;
    return {{u"data.js"_s, "\xEF\xBB\xBF" + (json + source.sliced(copied)).toUtf8()},
            {u"c2runtime.js"_s, runtime.arg(table.join(u",\r\n\t")).toUtf8()},
            {u"images/door-sheet0.png"_s, spriteSheet()},
            {u"images/font.png"_s, spriteSheet()},
            {u"images/wall.png"_s, spriteSheet()}};
}

} // namespace latchkey::test
