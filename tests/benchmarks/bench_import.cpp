#include "construct2/importer.h"
#include "media/files/memoryfiles.h"
#include "support/benchmark.h"
#include "support/smallexport.h"
#include "support/stories.h"

#include <QCoreApplication>
#include <QJsonDocument>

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
}
