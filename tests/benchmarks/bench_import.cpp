#include "construct2/importer.h"
#include "media/files/memoryfiles.h"
#include "support/benchmark.h"
#include "support/smallexport.h"
#include "support/stories.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Each block has a trigger, a comparison and two actions.
QHash<QString, QByteArray> exportWith(int blocks)
{
    const QString block = uR"([0,null,false,null,1,
        [[3,#Touch.cnds.OnTouchObject,null,1,false,false,false,1,false,[[4,0]]],
         [0,#Sprite.cnds.CompareInstanceVar,null,0,false,false,false,1,false,[[10,0],[8,4],[7,[23,"n"]]]]],
        [[1,#Text.acts.SetText,null,1,false,[[7,[10,[2,"Door "],[21,0,false,null,0]]]]],
         [-1,#System.acts.AddVar,null,1,false,[[11,"n"],[7,[6,[0,2],[0,3]]]]]]])"_s;
    return smallExport(QStringList(blocks, block).join(u','));
}

double importAndLoad(int blocks)
{
    const MemoryFiles files(exportWith(blocks));
    return bestMilliseconds(3, [&] {
        if (!storyFrom(construct2::importExport(files).value().files.value(u"story.xml"_s))
                 ->diagnostics.empty())
            qFatal("The imported story has mistakes.");
    });
}

/// Each layout has its own width, a sprite with a sheet of 512 by 512 pixels and 64 frames, and an event that
/// reads the layout's size.
QHash<QString, QByteArray> exportWithLayouts(int layouts)
{
    QImage noise(512, 512, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(noise.bits()), noise.sizeInBytes() / 4);
    QBuffer sheet;
    noise.save(&sheet, "PNG");

    QString types;
    QString rooms;
    QStringList events;
    QHash<QString, QByteArray> files;
    for (int layout = 0; layout < layouts; ++layout) {
        const QString file = u"images/room%1-sheet0.png"_s.arg(layout);
        files[file] = sheet.data();
        QStringList frames;
        for (int frame = 0; frame < 64; ++frame)
            frames +=
                uR"(["%1",0,%2,%3,64,64,1,0,0,[],[],0])"_s.arg(file).arg(frame % 8 * 64).arg(frame / 8 * 64);
        types +=
            uR"(,["t",#Sprite,false,[],0,0,null,[["A",5,true,1,0,false,1,[%1]]],[],false,false,1,[],null])"_s
                .arg(frames.join(u','));
        rooms +=
            uR"(["Room %1",%2,300,false,"Main",1,[["L",0,1,true,[0,0,0],false,1,1,1,false,false,1,0,0,[[[0,0,0,64,64,0,0,1,0,0,0,0,[]],%3,%3,[],[],[0,"A",0,1]]],[]]],[],[]],)"_s
                .arg(layout)
                .arg(400 + layout)
                .arg(14 + layout);
        events +=
            uR"([0,null,false,null,1,[],[[%1,#Sprite.acts.SetX,null,1,false,[[0,[19,#System.exps.layoutwidth]]]]]])"_s
                .arg(14 + layout);
    }
    files.insert(
        smallExport(events.join(u','), QString::fromUtf8(smallProject)
                                           .replace(u"]]],\n[[9,0]]"_s, u"]]"_s + types + u"],\n[[9,0]]"_s)
                                           .replace(uR"(["The  End")"_s, rooms + uR"(["The  End")"_s)));
    return files;
}

double importLayouts(int layouts)
{
    const MemoryFiles files(exportWithLayouts(layouts));
    return bestMilliseconds(3, [&] { std::ignore = construct2::importExport(files).value(); });
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QByteArray json = exportWith(1000).value(u"data.js"_s);
    const double thousand = importAndLoad(1000);
    report({"Importing and loading a Construct 2 game of 1,000 blocks", thousand, "ms", "parsing its JSON",
            bestMilliseconds(3, [&] { std::ignore = QJsonDocument::fromJson(json); }), "2,000 ms",
            thousand <= 2000});
    report({"Importing ten times the blocks", importAndLoad(10'000), "ms", "1,000 blocks", thousand, "none"});
    const double few = importLayouts(12);
    const double many = importLayouts(120);
    report({"Importing 120 layouts, each with a sheet of 64 frames", many, "ms", "12 layouts", few,
            "12 times", many <= 12 * few});
}
