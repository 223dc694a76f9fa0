#include "format/tree/snippet.h"
#include "format/tree/suggester.h"
#include "support/results.h"
#include "support/stories.h"

#include <QTest>

#include <rapidcheck.h>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString clean = uR"(<story>
<locations><location id="hof"><hitboxes>
<hitbox id="tür" x="1.5"><description>Groß – und 5 € „schwer“.</description></hitbox>
</hitboxes><events><e><goto>weg</goto></e></events></location></locations></story>)"_s;

QByteArray encoded(const QString &text, const char *encoding, bool mark = false)
{
    return Encoding{encoding, mark}.encode(text).value();
}

QString declared(QStringView encoding)
{
    return u"<?xml version='1.0' encoding='%1'?>"_s.arg(encoding) + clean;
}

QString annotated(const QString &text, const QString &cause, Colour colour = Colour::Off)
{
    Sources sources;
    sources.add(Source(u"f"_s, u"f"_s, text.toUtf8()));
    Diagnostics diagnostics(sources);
    const auto begin = static_cast<int>(text.indexOf(cause));
    diagnostics.error({0, begin, begin + static_cast<int>(cause.size())}, u"bad"_s);
    return withSnippet(diagnostics.take().front(), sources, colour);
}

/// Joins up to \a most of the \a pieces, in any order.
QString someText(const QStringList &pieces, int most = 30)
{
    QString text;
    for (int count = *rc::gen::inRange(0, most + 1); count > 0; --count)
        text += pieces[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, pieces.size()))];
    return text;
}

} // namespace

class SourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=500");
    }

    void readLikeTheCleanFile_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto replaced = [](const QString &from, const QString &to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        QTest::newRow("UTF-8") << clean.toUtf8();
        QTest::newRow("UTF-8 with a mark") << encoded(clean, "UTF-8", true);
        QTest::newRow("a mark against the declaration") << encoded(declared(u"ISO-8859-1"), "UTF-8", true);
        QTest::newRow("UTF-16LE") << encoded(declared(u"UTF-16"), "UTF-16LE", true);
        QTest::newRow("UTF-16BE") << encoded(clean, "UTF-16BE", true);
        QTest::newRow("UTF-16 without a mark") << encoded(clean, "UTF-16LE");
        QTest::newRow("UTF-16 in name only") << declared(u"utf-16").toUtf8();
        QTest::newRow("Windows-1252") << encoded(declared(u"Windows-1252"), "windows-1252");
        QTest::newRow("Latin-1 as in browsers") << encoded(declared(u"ISO-8859-1"), "windows-1252");
        QTest::newRow("space before the declaration") << " \t" + declared(u"UTF-8").toUtf8();
        QTest::newRow("CR LF") << replaced(u"\n"_s, u"\r\n"_s);
        QTest::newRow("CR") << replaced(u"\n"_s, u"\r"_s);
        QTest::newRow("CDATA") << replaced(u"und 5"_s, u"<![CDATA[und]]> 5"_s);
        QTest::newRow("comment") << replaced(u"und 5"_s, u"u<!-- sic -->nd \t 5"_s);
        QTest::newRow("character references") << replaced(u"ü"_s, u"&#252;"_s);
        QTest::newRow("letter case") << replaced(u"hitbox"_s, u"HitBox"_s).replace(" x=", " X=");
    }
    void readLikeTheCleanFile()
    {
        QFETCH(QByteArray, bytes);
        const StoryPtr story = storyFrom(bytes);
        QCOMPARE(findings(story->diagnostics), u"4:29: error: there is no location 'weg'"_s);
        Console console{Game(story)};
        QCOMPARE(transcript(console, u"look tür; look tu\u0308r"_s),
                 u"Groß – und 5 € „schwer“.|Groß – und 5 € „schwer“."_s);
    }

    void nameBytesOutsideTheEncoding()
    {
        QCOMPARE(findings(storyFrom(encoded(clean, "windows-1252"))->diagnostics),
                 u"3:14: error: these bytes are not in the encoding UTF-8; save the file as UTF-8"_s);
        VERIFY_FAILS(Encoding{"windows-1252"}.encode(u"кочка"_s), u"a character that windows-1252 lacks");
    }

    void showTheCause()
    {
        QCOMPARE(annotated(u"a\r\n\tgo hal now\r\n"_s, u"hal"_s), u"f:2:5: error: bad\n"
                                                                  "    2 |     go hal now\n"
                                                                  "      |        ^~~"_s);
        QCOMPARE(annotated(u"扉e\u0301 鍵\nb"_s, u"鍵\nb"_s).section(u'\n', -1), u"      |     ^~"_s);
        QCOMPARE(annotated(u"\x1b[2J x"_s, u"x"_s).section(u'\n', 1, 1), u"    1 | \uFFFD[2J x"_s);
        QCOMPARE(annotated(u"x"_s, u"x"_s, Colour::On).section(u'\n', 0, 0),
                 u"\x1b[1mf:1:1:\x1b[0m \x1b[1;31merror:\x1b[0m bad"_s);

        const QString padding(5000, u'.');
        const QStringList lines = annotated(padding + u"here"_s + padding, u"here"_s).split(u'\n');
        QCOMPARE(lines[1], u"    1 | …%1here%2…"_s.arg(padding.left(60), padding.left(36)));
        QCOMPARE(lines[2].indexOf(u"^~~~"), lines[1].indexOf(u"here"));
    }

    void anyTextSurvivesAnyEncoding()
    {
        QVERIFY(rc::check([] {
            const QString text =
                u"a"_s + someText({u"a"_s, u"ß"_s, u"鍵"_s, u"🗝"_s, u"\n"_s, u"\r"_s, u"\r\n"_s});
            const char *encoding =
                *rc::gen::element<const char *>("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32BE");
            const Source source({}, {}, encoded(text, encoding, true));
            RC_ASSERT(!source.fault());
            RC_ASSERT(source.text() == text);
            QStringList lines;
            for (int line = 1; line <= source.lineCount(); ++line)
                lines += source.lineText(line).toString();
            RC_ASSERT(lines == QString(text).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n'));
        }));
    }

    void aNameIsFoundBehindAnyMarkup()
    {
        QVERIFY(rc::check([] {
            const QStringList pieces{u"a"_s,         u" "_s,          u"\r\n"_s,           u"&amp;"_s,
                                     u"&#x41;"_s,    u"<!-- x -->"_s, u"<![CDATA[<&]]>"_s, u"🗝"_s,
                                     u"&#x1F5DD;"_s, u"\\"_s};
            const QString xml =
                u"<story><locations><location id='a'><description>%1${miss}%2"
                "</description></location></locations></story>"_s.arg(someText(pieces), someText(pieces));
            const StoryPtr story = storyFrom(xml.toUtf8());
            RC_ASSERT(story->diagnostics.size() == 1U);
            RC_ASSERT(story->document.sources.text(story->diagnostics[0].span).toString().toStdString()
                      == "miss");
        }));
    }

    void anyDamageEndsInAStoryOrAPlacedError()
    {
        QVERIFY(rc::check([] {
            QString xml = clean;
            xml.replace(*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, xml.size())),
                        *rc::gen::inRange(0, 9),
                        someText({u"<"_s, u">"_s, u"&"_s, u"\""_s, u"/"_s, u"<!--"_s, u"${"_s, u"x"_s}, 3));
            const StoryPtr story = storyFrom(xml.toUtf8());
            RC_ASSERT(story->isPlayable() || hasErrors(story->diagnostics));
            for (const Diagnostic &diagnostic : story->diagnostics) {
                RC_ASSERT(diagnostic.line >= 1);
                RC_ASSERT(diagnostic.span.begin <= diagnostic.span.end);
                RC_ASSERT(diagnostic.span.end <= xml.size());
            }
        }));
    }

    void oneSlipIsSeenThrough()
    {
        QStringList names;
        for (int number = 0; number < 2000; ++number)
            names += u"room%1"_s.arg(number);
        const Suggester suggester(names << u"lighthouse"_s);
        QVERIFY(rc::check([&] {
            QString miss = u"lighthouse"_s;
            miss.replace(*rc::gen::resize(100, rc::gen::inRange(0, 10)), *rc::gen::element(0, 1), u"z"_s);
            RC_ASSERT(suggester.nearest(miss).toStdString() == "lighthouse");
        }));
        QCOMPARE(suggester.nearest(u"harbour"_s), QString());
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "tst_sources.moc"
