#include "format/storyfile.h"
#include "support/program.h"
#include "support/scratchfolder.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QByteArray evening = "<say speaker='bo'>Good evening, stranger.</say>";
const QByteArray weather = "<say speaker='bo'>It looks like rain tonight.</say>";
const QByteArray farewell = "<say speaker='bo'>Mind the step.</say>";

/// A story in which `talk bo` runs some actions.
class Studio : public ScratchFolder
{
public:
    explicit Studio(const QByteArray &actions, const QByteArray &top = {}) { rewrite(actions, top); }

    void rewrite(const QByteArray &actions, const QByteArray &top = {}) const
    {
        write(u"story.xml"_s, "<story><config><language>en</language></config>" + top + R"(
<characters><character id="bo" eventTalk="chat"/><character id="cy" eventTalk="chat"/></characters>
<locations><location id="yard"/></locations><events><chat>
)" + actions + "</chat></events></story>");
    }

    void translate(const QByteArray &source, const QByteArray &translation) const
    {
        write(u"translations/de.ts"_s, "<TS language='de'><context><name>story</name><message><source>"
                                           + source + "</source><translation>" + translation
                                           + "</translation></message></context></TS>");
    }

    void record(const QString &name, const QString &take = u"bell"_s) const
    {
        write(u"voices/"_s + name, readFile(sourcePath(u"stories/lighthouse/sounds/%1.ogg"_s.arg(take))));
    }

    Finished run(const QString &command, const QStringList &options = {}) const
    {
        return runProgram(QStringList{command, path()} + options);
    }
    Finished voices(const QStringList &options = {}) const { return run(u"voices"_s, options); }

    /// Runs the command, and gives "name state: words" for each line but the narrator's.
    QStringList lines(const QStringList &options = {}) const
    {
        QStringList lines;
        for (const QJsonValue line :
             voices(options + QStringList(u"--json"_s)).jsonLines().value(0).value(u"lines").toArray()) {
            if (line[u"speaker"] != u"narrator"_s)
                lines += u"%1 %2: %3"_s.arg(line[u"name"].toString(), line[u"state"].toString(),
                                            line[u"text"].toString());
        }
        return lines;
    }

    /// The sounds of `talk bo`, in the story or the pack at \a story.
    [[nodiscard]] QString heard(const QString &language = u"en"_s, const QString &story = {}) const
    {
        const Finished played =
            runProgram({u"run"_s, path(story), u"--json"_s, u"--language"_s, language}, "talk bo\n");
        return played.jsonLines().value(1).value(u"sounds").toVariant().toStringList().join(u' ');
    }
};

} // namespace

class VoicesTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPluralFormHasItsRecording()
    {
        const Studio studio(
            "<say speaker='bo'>${n} coins</say><set variable='n'>2</set><say speaker='bo'>${n} coins</say>",
            "<variables><variable id='n' value='1'/></variables>");
        studio.translate("${n} coins",
                         "<numerusform>Eine Mark</numerusform><numerusform>Viel Geld</numerusform>");
        const QStringList lines = studio.lines({u"de"_s});
        QCOMPARE(lines.size(), 2);
        QStringList files;
        for (const QString &line : lines) {
            const QString file = u"de/%1.ogg"_s.arg(line.section(u' ', 0, 0));
            studio.record(file);
            files.insert(line.endsWith(u"Eine Mark") ? 0 : files.size(), u"voices/"_s + file);
        }
        QCOMPARE(studio.heard(u"de"_s), files.join(u' '));
    }

    void eachSpeakerGetsAScript()
    {
        const Studio studio(evening + "<say speaker='cy'>&lt;b&gt; 100%1</say><print>They nod.</print>"
                            + evening);
        const Finished finished = studio.voices();
        QCOMPARE(finished.status, 0);
        QVERIFY(finished.out.contains(
            u"story.xml:4:2: warning: the recording 'bo-001' is missing: 'Good evening, stranger.'"));
        QVERIFY(finished.out.contains(u"bo.txt: 0 recorded, 0 outdated, 1 missing"));
        QVERIFY(readFile(studio.path(u"voices/en/cy.txt"_s))
                    .contains("cy-001 (to record)\n  Scene: chat\n  After: Good evening, stranger.\n\n    "
                              "<b> 100%1\n"));
        const QByteArray narrator = readFile(studio.path(u"voices/en/narrator.txt"_s));
        QVERIFY(narrator.contains("They nod.") && narrator.contains("Nothing happens."));

        studio.record(u"en/bo-001.wav"_s);
        studio.record(u"en/takes/BO-001.ogg"_s);
        QCOMPARE(studio.heard(), "voices/en/takes/BO-001.ogg voices/en/takes/BO-001.ogg");
        QVERIFY(!studio.run(u"check"_s).out.contains(u"recording"));
    }

    void namesOutlastChangesAroundThem()
    {
        const Studio studio(evening + weather);
        studio.voices();
        studio.record(u"en/bo-001.ogg"_s);
        studio.record(u"en/bo-002.ogg"_s);
        studio.rewrite(farewell + weather + evening);
        QCOMPARE(studio.heard(), "voices/en/bo-002.ogg voices/en/bo-001.ogg");
        QVERIFY(studio.run(u"check"_s).out.contains(u"'bo' lacks recordings in 'en'"));
        QCOMPARE(studio.lines(), (QStringList{u"bo-003 missing: Mind the step."_s,
                                              u"bo-002 recorded: It looks like rain tonight."_s,
                                              u"bo-001 recorded: Good evening, stranger."_s}));

        studio.rewrite(QByteArray(weather).replace("'bo'", "'cy'"));
        QCOMPARE(studio.lines(), QStringList(u"bo-002 recorded: It looks like rain tonight."_s));
    }

    void aRewordedLineIsOutdatedUntilItIsRecordedAgain()
    {
        const Studio studio(evening + weather);
        studio.voices();
        studio.record(u"en/bo-001.ogg"_s);
        studio.record(u"en/bo-002.ogg"_s);
        studio.rewrite("<say speaker='bo'>Good morning, stranger.</say><say speaker='bo'>It looks like rain, "
                       "tonight!</say>");
        QCOMPARE(studio.heard(), "voices/en/bo-001.ogg voices/en/bo-002.ogg");
        const QString warning =
            u"story.xml:4:2: warning: the recording 'voices/en/bo-001.ogg' is outdated: it says 'Good evening, stranger.'"_s;
        QVERIFY(studio.run(u"check"_s).out.contains(warning));
        QVERIFY(studio.voices().out.contains(warning));
        QVERIFY(studio.voices().out.contains(u"0 recorded, 2 outdated"));
        QVERIFY(
            readFile(studio.path(u"voices/en/bo.txt"_s)).contains("Recorded as: Good evening, stranger."));

        studio.record(u"en/bo-001.ogg"_s, u"chime"_s);
        QCOMPARE(studio.voices({u"--accept"_s, u"bo-9"_s}).status, 2);
        studio.voices({u"--accept"_s, u"bo-002"_s});
        QCOMPARE(studio.lines(), (QStringList{u"bo-001 recorded: Good morning, stranger."_s,
                                              u"bo-002 recorded: It looks like rain, tonight!"_s}));
    }

    void aLineThatIsGoneKeepsItsName()
    {
        const Studio studio(evening + weather);
        studio.voices();
        studio.record(u"en/bo-002.ogg"_s);
        studio.rewrite(evening + farewell);
        QVERIFY(studio.voices().out.contains(
            u"bo-002.ogg: warning: this recording of 'It looks like rain tonight.' is no longer played"));
        QCOMPARE(studio.lines().value(1), "bo-003 missing: Mind the step.");
        studio.rewrite(weather);
        QCOMPARE(studio.heard(), "voices/en/bo-002.ogg");

        // Without the list, a file must not fall to whichever line gets its number.
        QVERIFY(QFile::remove(studio.path(u"voices/en/lines.jsonl"_s)));
        studio.rewrite(farewell + evening);
        QVERIFY(studio.voices().out.contains(u"bo-002.ogg: warning: no line has this recording's name"));
        QCOMPARE(studio.heard(), "");
    }

    void computedLinesAreSpelledOut()
    {
        const Studio studio("<say speaker='self'>${n > 0 ? lookup('t', 1) : 'Bye'}.</say><say speaker='bo'>I "
                            "have ${n}.</say><print>${n}</print>",
                            "<variables><variable id='n' value='1'/></variables><tables><table id='t'><row "
                            "key='1'>Hi</row></table></tables>");
        QCOMPARE(studio.lines(),
                 (QStringList{u"bo-001 missing: Hi."_s, u"bo-002 missing: Bye."_s, u"cy-001 missing: Hi."_s,
                              u"cy-002 missing: Bye."_s, u"bo-003 missing: I have ${…}."_s}));
        QVERIFY(studio.voices().out.contains(u"this line cannot be recorded"));
        for (const QString &name : {u"bo-001"_s, u"bo-002"_s, u"bo-003"_s, u"cy-001"_s})
            studio.record(u"en/%1.ogg"_s.arg(name));
        QCOMPARE(studio.heard(), "voices/en/bo-001.ogg voices/en/bo-003.ogg");
    }

    void eachLanguageHasItsOwnRecordings()
    {
        const Studio studio(evening + "<say speaker='bo' voice='voices/own.ogg'>Hush.</say>");
        studio.record(u"own.ogg"_s);
        studio.translate("Good evening, stranger.", "Guten Abend, Fremder.");
        studio.voices();
        studio.record(u"en/bo-001.ogg"_s);
        QCOMPARE(studio.heard(u"de"_s), "voices/en/bo-001.ogg voices/own.ogg");

        QCOMPARE(studio.lines({u"de"_s}),
                 (QStringList{u"bo-001 missing: Guten Abend, Fremder."_s, u"bo-002 missing: Hush."_s}));
        QVERIFY(readFile(studio.path(u"voices/de/bo.txt"_s)).contains("Original: Good evening, stranger."));
        studio.record(u"de/bo-001.ogg"_s);
        studio.record(u"de/bo-002.ogg"_s);
        QCOMPARE(studio.heard(u"de"_s), "voices/de/bo-001.ogg voices/de/bo-002.ogg");

        studio.translate("Good evening, stranger.", "Guten Abend, Fremde.");
        QCOMPARE(studio.lines({u"de"_s}).value(0), "bo-001 outdated: Guten Abend, Fremde.");
        QCOMPARE(studio.lines().value(0), "bo-001 recorded: Good evening, stranger.");
    }

    void aPackHoldsTheRecordingsThatPlay()
    {
        const Studio studio(evening);
        studio.translate("Good evening, stranger.", "Guten Abend.");
        studio.voices();
        studio.voices({u"de"_s});
        for (const QString &name :
             {u"en/bo-001.ogg"_s, u"en/bo-001.wav"_s, u"en/outtake.ogg"_s, u"de/bo-001.ogg"_s})
            studio.record(name);
        const QString pack = u"game.latchkey"_s;
        QCOMPARE(studio.run(u"pack"_s, {u"-o"_s, studio.path(pack)}).status, 0);
        QCOMPARE(StoryFile::open(studio.path(pack)).value().files->list(u"voices"_s).join(u' '),
                 "voices/de/bo-001.ogg voices/de/lines.jsonl voices/en/bo-001.ogg voices/en/lines.jsonl");
        QCOMPARE(studio.heard(u"de"_s, pack), "voices/de/bo-001.ogg");
        QCOMPARE(runProgram({u"voices"_s, studio.path(pack)}).status, 2);
    }

    void checkingWritesNothing()
    {
        const Studio studio(evening);
        QCOMPARE(studio.voices({u"--check"_s}).status, 1);
        QVERIFY(!QFileInfo::exists(studio.path(u"voices"_s)));
        for (const QJsonValue line :
             studio.voices({u"--json"_s}).jsonLines().value(0).value(u"lines").toArray())
            studio.record(u"en/%1.ogg"_s.arg(line[u"name"].toString()));
        QCOMPARE(studio.voices({u"--check"_s}).status, 0);
    }

    void anActorsNotesAreKept()
    {
        const Studio studio(evening + "<say speaker='cy'>Hm.</say>");
        studio.voices();
        const QString script =
            studio.write(u"voices/en/bo.txt"_s, "Slowly!\n" + readFile(studio.path(u"voices/en/bo.txt"_s)));
        const QByteArray list = readFile(studio.path(u"voices/en/lines.jsonl"_s));
        studio.rewrite(evening + weather);
        QCOMPARE(studio.voices().status, 2);
        QVERIFY(readFile(script).startsWith("Slowly!"));
        QCOMPARE(readFile(studio.path(u"voices/en/lines.jsonl"_s)), list);

        studio.write(u"voices/en/casting.txt"_s, "Ask Jo.");
        QCOMPARE(studio.voices({u"--force"_s}).status, 0);
        QCOMPARE(QDir(studio.path(u"voices/en"_s)).entryList(QDir::Files).join(u' '),
                 "bo.txt casting.txt lines.jsonl narrator.txt");
    }

    void aLinkDoesNotLeadTheScriptsAway()
    {
        const Studio studio(evening);
        const ScratchFolder elsewhere;
        QVERIFY(QFile::link(elsewhere.path(), studio.path(u"voices"_s)));
        QCOMPARE(studio.voices().status, 2);
        QVERIFY(QDir(elsewhere.path()).isEmpty());
    }

    void mistakesAreReported()
    {
        const Studio studio(evening);
        QVERIFY(studio.voices({u"fr"_s}).err.contains(u"no translation into 'fr'"));
        studio.voices();
        studio.write(u"voices/en/bo-001.ogg"_s, "no sound");
        QVERIFY(studio.run(u"check"_s).out.contains(u"bo-001.ogg: error: "));
        studio.write(u"voices/fr/lines.jsonl"_s, {});
        QVERIFY(studio.run(u"check"_s).out.contains(u"warning: these recordings are not played"));

        studio.rewrite(evening + "<say speaker='nobody'>Hm.</say>");
        QCOMPARE(studio.voices().status, 1);
        studio.write(u"story.xml"_s, "<story><locations><location id='a'/></locations></story>");
        QVERIFY(studio.voices().err.contains(u"needs a 'language'"));
    }

    void aBrokenListIsLocatedAndKept_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::newRow("conflict") << "<<<<<<< HEAD"_ba;
        QTest::newRow("path") << R"({"name": "../x", "speaker": "bo", "text": "Hm."})"_ba;
        QTest::newRow("repeat") << R"({"name": "BO-001", "speaker": "bo", "text": "Hm."})"_ba;
    }
    void aBrokenListIsLocatedAndKept()
    {
        QFETCH(QByteArray, row);
        const Studio studio(evening);
        const QByteArray list = R"({"name": "bo-001", "speaker": "bo", "text": "Oh."})" + ('\n' + row);
        const QString path = studio.write(u"voices/en/lines.jsonl"_s, list);
        QVERIFY(studio.voices({u"--force"_s}).err.contains(u"lines.jsonl:2:1: error: "));
        QVERIFY(studio.run(u"check"_s).out.contains(u"lines.jsonl:2:1: error: "));
        QCOMPARE(studio.run(u"pack"_s, {u"-o"_s, studio.path(u"a.latchkey"_s)}).status, 1);
        QCOMPARE(readFile(path), list);
    }
};

QTEST_GUILESS_MAIN(VoicesTest)
#include "tst_voices.moc"
