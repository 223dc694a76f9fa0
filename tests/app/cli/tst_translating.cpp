#include "format/translation/storytranslation.h"
#include "support/program.h"
#include "support/scratchfolder.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray svg(int width, const QByteArray &content = {})
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='" + QByteArray::number(width)
           + "' height='90'><rect width='90' height='90'/>" + content + "</svg>";
}

class Inn : public ScratchFolder
{
public:
    Inn()
    {
        write(u"story.xml"_s, R"(<story><locations><location id="hall" background="art/sign.svg">
            <description>Open</description><labels><label id="plate">Open</label></labels>
            </location></locations></story>)");
        write(u"art/sign.svg"_s, svg(90));
        write(u"translations/de.ts"_s, "<TS/>");
    }

    [[nodiscard]] Finished run(const QString &command, const QStringList &options = {}) const
    {
        return runProgram(QStringList{command, path()} + options);
    }
};

} // namespace

class TranslatingTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { qputenv("LANGUAGE", "fi:pt_PT:en"); }

private slots:
    void allOfTheSystemsLanguagesCount()
    {
        const Inn inn;
        inn.write(u"translations/pt_BR.ts"_s, "<TS/>");
        QCOMPARE(loadStoryIn(StoryFile::open(inn.path()).value(), {})->translation, u"pt_BR"_s);
    }

    void aBrokenTranslationIsNotShipped()
    {
        const Inn inn;
        inn.write(u"translations/de.ts"_s, "<TS><context><name>story</name><message><source>Open</source>"
                                           "<translation>${auf}</translation></message></context></TS>");
        const ScratchFolder out;
        for (const auto &[command, name] :
             {std::pair(u"pack"_s, u"a.latchkey"_s), {u"export"_s, u"a.html"_s}}) {
            const Finished finished = inn.run(command, {u"-o"_s, out.path(name)});
            QCOMPARE(finished.status, 1);
            QVERIFY2(finished.err.contains(u"de.ts:1:1: error"), qPrintable(finished.err));
            QVERIFY(!QFileInfo::exists(out.path(name)));
        }
    }

    void splitsATextByItsPlaces()
    {
        const Inn inn;
        QCOMPARE(inn.run(u"translate"_s, {u"de"_s, u"--split"_s, u"Open"_s}).status, 0);
        const QByteArray file = readFile(inn.path(u"translations/de.ts"_s));
        QCOMPARE(file.count("<message>"), 2);
        QVERIFY(file.contains("<comment>@hall/description<") && file.contains("<comment>@hall/plate<"));

        const Finished refused = inn.run(u"translate"_s, {u"de"_s, u"--split"_s, u"Shut"_s});
        QVERIFY(refused.status != 0 && refused.err.contains(u"the story has no text 'Shut'"));
    }

    void asksOnceForATextThatIsQuotedInAnother()
    {
        const Inn inn;
        inn.write(u"story.xml"_s, R"(<story><variables><variable id="n" value="0"/></variables><locations>
            <location id="hall"><description>${n ? 'Open' : 'Shut'}</description></location></locations></story>)");
        inn.write(u"translations/de.ts"_s, "<TS><context><name>story</name><message><source>Shut</source>"
                                           "<translation>Zu</translation></message></context></TS>");
        QCOMPARE(inn.run(u"translate"_s, {u"de"_s}).status, 0);
        const QByteArray file = readFile(inn.path(u"translations/de.ts"_s));
        QCOMPARE(file.count("<message>"), 2);
        QVERIFY(!file.contains("<source>Open<") && file.contains("<translation>Zu<"));
        QVERIFY(inn.run(u"run"_s, {u"--language"_s, u"de"_s}).out.contains(u"Zu"));
    }

    void runsScenariosInATranslation()
    {
        const Inn inn;
        inn.write(u"translations/de.ts"_s, "<TS><context><name>story</name><message><source>Open</source>"
                                           "<translation>Offen</translation></message></context></TS>");
        inn.write(u"story.xml"_s, R"(<story><locations><location id="hall"><hitboxes><hitbox id="door">
            <description>Open</description></hitbox></hitboxes></location></locations></story>)");
        inn.write(u"de.scenario"_s, "look door\nexpect message Offen\n");
        QCOMPARE(inn.run(u"test"_s).status, 1);
        QCOMPARE(inn.run(u"test"_s, {u"--language"_s, u"de"_s}).status, 0);
    }

    void packsATranslatedPictureWithWhatItRefersTo()
    {
        const Inn inn;
        const QByteArray german = svg(90, "<image href='word.svg' width='9' height='9'/>");
        inn.write(u"translations/de/art/sign.svg"_s, german);
        inn.write(u"translations/de/art/word.svg"_s, svg(9));
        QVERIFY2(!inn.run(u"check"_s).err.contains(u".svg"), qPrintable(inn.run(u"check"_s).err));

        inn.write(u"translations/de/art/draft.svg"_s, svg(9));
        QCOMPARE(inn.run(u"pack"_s, {u"-o"_s, inn.path(u"inn.latchkey"_s)}).status, 0);
        const StoryFile pack = StoryFile::open(inn.path(u"inn.latchkey"_s)).value();
        QCOMPARE(pack.files->list(u"translations/de"_s).join(u' '),
                 u"translations/de/art/sign.svg translations/de/art/word.svg"_s);
        const StoryPtr translated = loadStoryIn(pack, u"de"_s);
        QCOMPARE(translated->file.files->read(u"Art\\Sign.svg"_s).value(), german);
        QCOMPARE(loadStoryIn(translated->file, u"en"_s)->file.files->read(u"art/sign.svg"_s).value(),
                 svg(90));
    }

    void checksTranslatedPictures_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("finding");
        QTest::newRow("broken") << u"art/sign.svg"_s << QByteArray("no picture") << u"error: "_s;
        QTest::newRow("wider") << u"art/sign.svg"_s << svg(99)
                               << u"warning: the translated picture is 99×90"_s;
        QTest::newRow("misplaced") << u"sign.svg"_s << svg(90) << u"warning: the story has no \"sign.svg\""_s;
    }
    void checksTranslatedPictures()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, finding);
        const Inn inn;
        inn.write(u"translations/de/"_s + name, content);
        const Finished checked = inn.run(u"check"_s);
        QVERIFY2((checked.out + checked.err).contains(u"translations/de/%1: %2"_s.arg(name, finding)),
                 qPrintable(checked.out + checked.err));
    }
};

QTEST_GUILESS_MAIN(TranslatingTest)
#include "tst_translating.moc"
