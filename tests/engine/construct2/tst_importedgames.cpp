#include "support/program.h"
#include "support/scratchfolder.h"
#include "support/smallexport.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QJsonObject readJson(const QString &path)
{
    return QJsonDocument::fromJson(readFile(path)).object();
}

QByteArray waitLine(int ticks)
{
    return "wait " + QByteArray::number(ticks / 60.0, 'g', 17) + '\n';
}

/// Plays the clicks of \a trace, and compares the game with it after each.
void replay(const QString &story, const QJsonObject &trace)
{
    QJsonArray steps = trace[u"steps"].toArray();
    QByteArray input = waitLine(trace[u"start"][u"wait_ticks"].toInt());
    for (const QJsonValue step : std::as_const(steps)) {
        input += u"click at %1 %2\n"_s.arg(step[u"click"][0].toDouble())
                     .arg(step[u"click"][1].toDouble())
                     .toUtf8();
        input += waitLine(step[u"wait_ticks"].toInt() + 2);
    }
    steps.prepend(trace[u"start"]);
    const QList<QJsonObject> turns = runProgram({u"run"_s, story, u"--json"_s}, input).jsonLines();
    QCOMPARE(turns.size(), 2 * steps.size());
    for (qsizetype at = 0; at < steps.size(); ++at) {
        const QJsonValue step = steps.at(at);
        const QJsonObject &turn = turns[2 * at + 1];
        QStringList texts;
        for (const QJsonValue text : step[u"texts"].toArray())
            texts += text[u"text"].toString();
        QStringList labels = turn[u"labels"].toVariant().toStringList();
        texts.sort();
        labels.sort();
        QCOMPARE(turn[u"locationName"], step[u"layout"]);
        QCOMPARE(turn[u"variables"], step[u"globals"]);
        QCOMPARE(labels, texts);
    }
}

} // namespace

class ImportedGamesTest : public QObject
{
    Q_OBJECT

private slots:
    void realExports_data();
    void realExports();
    void smallExportReplays();
};

void ImportedGamesTest::realExports_data()
{
    SKIP_WITHOUT_SHARED();
    QTest::addColumn<QDir>("folder");
    for (const QFileInfo &game :
         QDir(sharedPath(u"construct2"_s)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        QTest::newRow(qPrintable(game.fileName())) << QDir(game.filePath());
}

void ImportedGamesTest::realExports()
{
    QFETCH(QDir, folder);
    const ScratchFolder scratch;
    const QString story = scratch.path(u"story"_s);
    const Finished import = runProgram({u"import"_s, folder.path(), u"-o"_s, story, u"--json"_s});
    QCOMPARE(import.status, 0);
    QCOMPARE(import.jsonLines().value(0)[u"census"].toObject(), readJson(folder.filePath(u"census.json"_s)));

    static const QRegularExpression mustImport(
        uR"(^(TextBox|List|Keyboard|DragnDrop|Pin|Anchor|scrollto|System.Scroll|AJAX|LocalStorage|Spritefont2|Arr))"_s);
    const QJsonArray unsupported = import.jsonLines().value(0)[u"unsupported"].toArray();
    for (const QJsonValue entry : unsupported)
        QVERIFY2(!entry[u"name"].toString().contains(mustImport), qPrintable(entry[u"name"].toString()));

    static const QRegularExpression lacking(uR"~(: error: [^"]*"((images|media)/[^"]+)")~"_s);
    for (const QString &error : runProgram({u"check"_s, story}).out.split(u'\n').filter(u": error: "_s)) {
        const QRegularExpressionMatch match = lacking.match(error);
        QVERIFY2(match.hasMatch() && !folder.exists(match.captured(1)), qPrintable(error));
    }
    if (folder.exists(u"trace.json"_s))
        replay(story, readJson(folder.filePath(u"trace.json"_s)));
}

void ImportedGamesTest::smallExportReplays()
{
    const ScratchFolder scratch;
    const auto files = smallExport(
        uR"([0,null,false,null,1,[[3,#Touch.cnds.OnTapGestureObject,null,1,false,false,false,1,false,[[4,0]]]],
        [[1,#Text.acts.SetText,null,1,false,[[7,[10,[2,"Door "],[21,0,false,null,0]]]]],[-1,#System.acts.Wait,null,1,false,[[0,[0,1]]]],
         [-1,#System.acts.SetVar,null,1,false,[[11,"n"],[7,[0,3]]]],[-1,#System.acts.GoToLayout,null,1,false,[[6,"The  End"]]]]])"_s);
    for (const auto &[path, content] : files.asKeyValueRange())
        scratch.write(u"export/"_s + path, content);
    const QStringList arguments{u"import"_s, scratch.path(u"export"_s), u"-o"_s, scratch.path(u"story"_s)};
    QCOMPARE(runProgram(arguments).status, 0);
    QCOMPARE(runProgram(arguments).status, 2);
    QCOMPARE(runProgram({u"check"_s, arguments.last()}).status, 0);
    const QByteArray trace =
        R"({"start": {"wait_ticks": 30, "layout": "Hall", "globals": {"n": 0, "2nd": "x"}, "texts": [{"text": " a  ${b}\nc"}]},
      "steps": [{"click": [50, 5], "wait_ticks": 30, "layout": "Hall", "globals": {"n": 0, "2nd": "x"}, "texts": [{"text": "Door 7"}]},
                {"click": [200, 99], "wait_ticks": 30, "layout": "The  End", "globals": {"n": 3, "2nd": "x"}, "texts": [{"text": "cab"}]}]})";
    replay(arguments.last(), QJsonDocument::fromJson(trace).object());
}

QTEST_GUILESS_MAIN(ImportedGamesTest)
#include "tst_importedgames.moc"
