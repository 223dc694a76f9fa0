#include "format/schema.h"
#include "format/tree/vocabulary.h"
#include "support/program.h"
#include "support/scratchfolder.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#ifndef Q_MOC_RUN // The moc of Qt 6.4 cannot parse <concepts>.
#include "format/compile/functiontable.h"
#endif

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QString reference()
{
    QByteArray text;
    for (const QString &page :
         {u"format.md"_s, u"config.md"_s, u"things.md"_s, u"events.md"_s, u"expressions.md"_s,
          u"dialogue.md"_s, u"puzzles.md"_s, u"sheets.md"_s, u"prototypes.md"_s, u"arrays.md"_s, u"look.md"_s,
          u"walking.md"_s, u"realtime.md"_s})
        text += readFile(sourcePath(u"docs/"_s + page));
    return QString::fromUtf8(text);
}

QStringList captures(const QString &text, const QString &pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        found += match.captured(1);
    return found;
}

/// The first cells of the reference's tables whose first column has that \a heading.
QString firstCells(const QString &heading)
{
    const QString rows =
        captures(reference(), uR"(\n\| %1 \|.*\n((?:\|.*\n)+))"_s.arg(heading)).join(QString());
    return captures(rows, uR"((?m)^\|([^|]*))"_s).join(u' ');
}

Finished validate(const QStringList &paths)
{
    const ScratchFolder folder;
    return runProgram(
        QStringList{u"--noout"_s, u"--nonet"_s, u"--schema"_s, folder.write(u"story.xsd"_s, storySchema())}
            + paths,
        {}, u"xmllint"_s);
}

QStringList xmlFilesBelow(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {u"*.xml"_s}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths += files.next();
    return paths;
}

} // namespace

/// Holds the schema and the reference to the tables that the compiler reads.
class VocabularyTest : public QObject
{
    Q_OBJECT

private slots:
    void theSchemaIsCurrent()
    {
        QVERIFY2(readFile(sourcePath(u"docs/story.xsd"_s)) == storySchema(),
                 "Run: latchkey schema -o docs/story.xsd");
    }

    void theSchemaTakesTheBundledStories()
    {
        const Finished finished =
            validate(xmlFilesBelow(sourcePath(u"stories"_s)) << sourcePath(u"tests/saves/story.xml"_s));
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
    }

    void theSchemaTakesTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        const Finished finished = validate(xmlFilesBelow(sharedPath(u"cases/classic"_s))
                                           + xmlFilesBelow(sharedPath(u"cases/extended"_s)));
        QVERIFY2(finished.status == 0, qPrintable(finished.err));
    }

    void theSchemaRefusesMistakes_data()
    {
        QTest::addColumn<QByteArray>("piece");
        QTest::addColumn<QString>("words");
        QTest::newRow("element") << "<hitboxs/>"_ba << u"hitboxs"_s;
        QTest::newRow("attribute") << "<hitboxes><hitbox id='a' wide='1'/></hitboxes>"_ba << u"wide"_s;
        QTest::newRow("no id") << "<hitboxes><hitbox/></hitboxes>"_ba << u"'id' is required"_s;
        QTest::newRow("number") << "<hitboxes><hitbox id='a' x='1,5'/></hitboxes>"_ba << u"1,5"_s;
        QTest::newRow("word") << "<hitboxes><hitbox id='a' cursor='arrow'/></hitboxes>"_ba << u"arrow"_s;
        QTest::newRow("flag in a named event")
            << "<events><go><require not='yes'>1</require></go></events>"_ba << u"yes"_s;
        QTest::newRow("action") << "<events><event id='go'><prnt/></event></events>"_ba << u"prnt"_s;
    }
    void theSchemaRefusesMistakes()
    {
        QFETCH(QByteArray, piece);
        QFETCH(QString, words);
        const ScratchFolder folder;
        const Finished finished =
            validate({folder.write(u"story.xml"_s, "<story><locations><location id='a'>" + piece
                                                       + "</location></locations></story>")});
        QCOMPARE(finished.status, 3);
        QVERIFY2(finished.err.contains(words), qPrintable(finished.err));
    }

    void theReferenceHasEveryElementAndAttribute()
    {
        const QString text = reference();
        QStringList missing;
        for (const ElementSpec &element : vocabulary()) {
            if (!text.contains(u"`%1`"_s.arg(element.name)))
                missing += element.name;
            for (const AttributeSpec &attribute : element.attributes) {
                if (!text.contains(u"`%1`"_s.arg(attribute.name))
                    && !text.contains(u"%1=\""_s.arg(attribute.name)))
                    missing += u"%1/@%2"_s.arg(element.name, attribute.name);
            }
        }
        QCOMPARE(missing.join(u' '), QString());
    }

    void theReferenceListsOnlyWhatExists()
    {
        const QStringList listed =
            captures(firstCells(u"(?:Action|Condition|Container|Element|Part)"_s), uR"(`(\w+)`)"_s);
        QVERIFY(listed.size() > 60);
        for (const QString &name : listed)
            QCOMPARE(QString(specOf(tagOf(name, Tag::Unknown)).name), name);
    }

    void theReferenceListsEveryAction()
    {
        const QStringList listed = captures(firstCells(u"(?:Action|Element)"_s), uR"(`(\w+)`)"_s);
        for (const ElementSpec &element : vocabulary())
            QVERIFY2(!element.is(ElementSpec::Action) || listed.contains(element.name), element.name.data());
    }

    void theReferenceListsTheFunctions()
    {
        QStringList listed = captures(firstCells(u"Value"_s), uR"(`(\w+)\()"_s);
        listed.removeDuplicates();
        listed.sort();
        QStringList known;
        for (const FunctionSpec &function : functionTable())
            known += function.name.toString();
        known.sort();
        QCOMPARE(listed.join(u' '), known.join(u' '));
    }
};

QTEST_GUILESS_MAIN(VocabularyTest)
#include "tst_vocabulary.moc"
