#include "media/files/diskfile.h"
#include "media/files/filelimits.h"
#include "media/files/folderfiles.h"
#include "media/files/memoryfiles.h"
#include "media/files/packfiles.h"
#include "support/results.h"
#include "support/scratchfolder.h"

#include <QScopeGuard>
#include <QTest>
#include <QtEndian>

#include <sys/resource.h>
#include <sys/stat.h>
#include <zip.h>

#include <csignal>

using namespace latchkey;
using test::ScratchFolder;

namespace {

/// Each file holds its own path.
QHash<QString, QByteArray> selfNamed(const QStringList &paths)
{
    QHash<QString, QByteArray> contents;
    for (const QString &path : paths)
        contents.insert(path, path.toUtf8());
    return contents;
}

/// Writes an archive as another program might, with any names.
QString writeZip(const ScratchFolder &folder, const QStringList &names, const QString &link = {})
{
    const QString path = folder.path("any.zip");
    zip_t *archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const QString &name : names) {
        const zip_int64_t index =
            zip_file_add(archive, qUtf8Printable(name), zip_source_buffer(archive, "content", 7, 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        if (name == link)
            zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
    }
    zip_close(archive);
    return path;
}

/// An archive of one file, whose directory claims that it has \a size.
Result<std::shared_ptr<PackFiles>> openClaiming(const ScratchFolder &folder, quint32 size)
{
    constexpr qsizetype sizeOffset = 24;
    QByteArray zip = *readFile(writeZip(folder, {"a.txt"}));
    qToLittleEndian(size, zip.data() + zip.indexOf("PK\1\2") + sizeOffset);
    return PackFiles::open(folder.write("claim.zip", zip));
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

    ScratchFolder m_folder;
    std::vector<std::shared_ptr<const Files>> m_allKinds;

private slots:
    void initTestCase()
    {
        const QStringList paths = {"story.xml",      "bilder/tuer.swf",  "Bilder/Haus.png", "twin.png",
                                   "TWIN.png",       "Двери/Ключ 1.png", "stra\u00dfe.png", "t\u00fcr.png",
                                   "cafe\u0301.png", ".git/config"};
        for (const QString &path : paths)
            m_folder.write("my story/" + path, path.toUtf8());
        m_folder.write("secret.txt", "secret");
        const auto memory = std::make_shared<MemoryFiles>(selfNamed(paths));
        VERIFY_SUCCEEDS(writePack(*memory, paths, m_folder.path("story.zip")));
        m_allKinds = {memory, std::make_shared<FolderFiles>(m_folder.path("my story")),
                      PackFiles::open(m_folder.path("story.zip")).value()};
    }

    void findsAnySpelling_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("path");
        QTest::newRow("exact") << "story.xml" << "story.xml";
        QTest::newRow("from Windows") << "Bilder\\Tuer.SWF" << "bilder/tuer.swf";
        QTest::newRow("twin folders") << "bilder/haus.png" << "Bilder/Haus.png";
        QTest::newRow("dots") << "./bilder/..//story.xml" << "story.xml";
        QTest::newRow("lower twin") << "twin.png" << "twin.png";
        QTest::newRow("upper twin") << "TWIN.png" << "TWIN.png";
        QTest::newRow("Cyrillic") << "двери/КЛЮЧ 1.PNG" << "Двери/Ключ 1.png";
        QTest::newRow("sharp s") << "STRASSE.PNG" << "stra\u00dfe.png";
        QTest::newRow("decomposed") << "TU\u0308R.png" << "t\u00fcr.png";
        QTest::newRow("composed") << "caf\u00e9.png" << "cafe\u0301.png";
    }

    void findsAnySpelling()
    {
        QFETCH(QString, name);
        QFETCH(QString, path);
        for (const auto &files : m_allKinds) {
            QCOMPARE(files->find(name).value_or(""), path);
            QCOMPARE(files->read(name).value_or(""), path.toUtf8());
        }
    }

    void refusesOtherNames_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("missing") << "Nothing.png" << "does not exist";
        QTest::newRow("up") << "../secret.txt" << "outside";
        QTest::newRow("down and up") << R"(bilder\..\..\secret.txt)" << "outside";
        QTest::newRow("absolute") << m_folder.path("secret.txt") << "outside";
        QTest::newRow("drive") << "C:\\story.xml" << "outside";
        QTest::newRow("address") << "file://" + m_folder.path("secret.txt") << "outside";
        QTest::newRow("null") << QString("story.xml") + QChar::Null << "does not exist";
        QTest::newRow("folder") << "bilder" << "";
        QTest::newRow("empty") << "" << "";
    }

    void refusesOtherNames()
    {
        QFETCH(QString, name);
        QFETCH(QString, words);
        for (const auto &files : m_allKinds) {
            VERIFY_FAILS(files->read(name), words);
            VERIFY_FAILS(files->find(name), '"' + name + '"');
        }
    }

    void listsWhatIsNotHidden()
    {
        for (const auto &files : m_allKinds) {
            QCOMPARE(files->list("BILDER\\"), QStringList({"Bilder/Haus.png", "bilder/tuer.swf"}));
            QCOMPARE(files->list().size(), 9);
            QCOMPARE(files->list(), m_allKinds.front()->list());
            QCOMPARE(files->list("bild") + files->list("..") + files->list("story.xml"), QStringList());
        }
    }

    void followsOnlyLinksThatStayInside()
    {
        const ScratchFolder folder;
        folder.write("story/real.txt", "real");
        QVERIFY(QFile::link(folder.write("story-2/secret.txt", "secret"), folder.path("story/leak.txt")));
        QVERIFY(QFile::link(folder.path("story-2"), folder.path("story/door")));
        QVERIFY(QFile::link("real.txt", folder.path("story/alias.txt")));
        QVERIFY(QFile::link(".", folder.path("story/a")) && QFile::link(".", folder.path("story/A")));
        QVERIFY(QFile::link("story", folder.path("shortcut")));

        const FolderFiles files(folder.path("shortcut"));
        QCOMPARE(files.read("ALIAS.txt").value_or(""), "real");
        QCOMPARE(files.read(QString("a/").repeated(30) + "REAL.txt").value_or(""), "real");
        VERIFY_FAILS(files.read("leak.txt"), "outside");
        VERIFY_FAILS(files.read("LEAK.txt"), "outside");
        VERIFY_FAILS(files.read("door/secret.txt"), "outside");
        VERIFY_FAILS(files.read("Door\\Secret.txt"), "outside");
        QCOMPARE(files.list(), QStringList({"alias.txt", "real.txt"}));
        QCOMPARE(files.list("door"), QStringList());
    }

    void neverWaitsOnAPipe()
    {
        const ScratchFolder folder;
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe")), 0600), 0);
        VERIFY_FAILS(FolderFiles(folder.path()).read("pipe"), "not an ordinary file");
        VERIFY_FAILS(PackFiles::open(folder.path("pipe")), "not an ordinary file");
        VERIFY_FAILS(writeFile(folder.path("pipe"), "text"), "not an ordinary file");
    }

    void seesLaterChanges()
    {
        const ScratchFolder folder;
        const FolderFiles files(folder.path());
        for (const int pause : {0, 0, 0, 50, 50}) {
            QTest::qSleep(pause);
            QVERIFY(!files.find("NEW.txt"));
            folder.write("new.txt", "first");
            QCOMPARE(files.read("NEW.txt").value_or(""), "first");
            const QString path = folder.write("new.txt", "second");
            QCOMPARE(files.read("NEW.txt").value_or(""), "second");
            QVERIFY(QFile::remove(path));
        }
    }

    void refusesAHugeFile()
    {
        const ScratchFolder folder;
        QVERIFY(QFile::resize(folder.write("huge", ""), limits::fileBytes + 1));
        VERIFY_FAILS(FolderFiles(folder.path()).read("huge"), "file size limit of 256 MB");
    }

    void laysMemoryOverOtherFiles()
    {
        const MemoryFiles files({{"story.xml", "unsaved"}, {"twin.png", "edited"}, {"new.story", "new"}},
                                m_allKinds[1]);
        QCOMPARE(files.read("STORY.xml").value_or(""), "unsaved");
        QCOMPARE(files.read("TWIN.png").value_or(""), "TWIN.png");
        QCOMPARE(files.list().size(), 10);
        QCOMPARE(files.displayPath("new.story"), m_folder.path("my story/new.story"));
    }

    void keepsTheOldFileWhenAWriteFails()
    {
        const ScratchFolder folder;
        const QString path = folder.path("save");
        VERIFY_SUCCEEDS(writeFile(path, "good"));
        VERIFY_FAILS(writeFile(folder.path("no/such"), "text"), "cannot be written");
        VERIFY_FAILS(writePack(*m_allKinds[0], {"story.xml", "gone.png"}, path),
                     "\"gone.png\" does not exist");
        VERIFY_FAILS(writePack(*m_allKinds[0], {}, path), "no files");

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight = {8, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<void> written = writeFile(path, "more than eight bytes");
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_FAILS(written, "cannot be written");

        QCOMPARE(readFile(path).value_or(""), "good");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"save"});
        VERIFY_FAILS(readFile(folder.path()), "is a folder");
    }

    void packsTheSameFilesAlike()
    {
        const ScratchFolder folder;
        VERIFY_SUCCEEDS(writePack(*m_allKinds[0], {"story.xml", "bilder/tuer.swf"}, folder.path("a")));
        VERIFY_SUCCEEDS(
            writePack(*m_allKinds[1], {"Bilder\\TUER.swf", "story.xml", "Story.xml"}, folder.path("b")));
        QCOMPARE(*readFile(folder.path("a")), *readFile(folder.path("b")));
    }

    void opensAZippedFolder()
    {
        const ScratchFolder folder;
        const QString path = writeZip(
            folder, {"Tale/story.xml", "Tale\\art\\a.png", "Tale/link", "__MACOSX/Tale/x", ".DS_Store"},
            "Tale/link");
        const auto pack = PackFiles::open(path).value();
        QCOMPARE(pack->list(), QStringList({"art/a.png", "story.xml"}));
        QCOMPARE(pack->read("story.xml").value_or(""), "content");
        QCOMPARE(pack->displayPath("story.xml"), path + "/Tale/story.xml");
    }

    void distrustsAnArchive()
    {
        const ScratchFolder folder;
        VERIFY_FAILS(PackFiles::open(folder.path("none.zip")), "does not exist");
        VERIFY_FAILS(PackFiles::open(folder.write("text.zip", "Only some text")), "not a zip archive");
        VERIFY_FAILS(PackFiles::open(writeZip(folder, {"story.xml", "../up.txt"})), "outside");
        VERIFY_FAILS(PackFiles::open(writeZip(folder, {"story.xml", "/root.txt"})), "outside");
        VERIFY_FAILS(openClaiming(folder, 3).value()->read("a.txt"), "damaged");
        VERIFY_FAILS(openClaiming(folder, 30).value()->read("a.txt"), "damaged");
        const QByteArray altered = readFile(writeZip(folder, {"a.txt"}))->replace("content", "CONTENT");
        VERIFY_FAILS(PackFiles::open(folder.write("altered.zip", altered)).value()->read("a.txt"), "damaged");
    }

    void refusesAHugeArchive()
    {
        const ScratchFolder folder;
        VERIFY_FAILS(openClaiming(folder, limits::fileBytes + 1).value()->read("a.txt"), "file size limit");
        VERIFY_FAILS(openClaiming(folder, limits::packBytes + 1), "pack size limit of 2048 MB");
        QStringList names;
        while (names.size() <= limits::packEntries)
            names.append(QString::number(names.size()));
        VERIFY_FAILS(PackFiles::open(writeZip(folder, names)), "limit of 50000");
    }

    void namesInACodePageAreNamedAsTheCause()
    {
        const ScratchFolder folder;
        const QByteArray zip = *readFile(writeZip(folder, {"story.xml", "KEY_.png", "t_r.png"}));
        const auto pack = *PackFiles::open(folder.write(
            "old.zip", QByteArray(zip).replace("KEY_", "\x8A\xAB\xEE\xE7").replace("t_r", "t\x81r")));
        VERIFY_FAILS(pack->read("Ключ.png"), "another encoding than UTF-8");
        VERIFY_FAILS(pack->read("key.png"), "does not exist");
        VERIFY_SUCCEEDS(pack->read("tür.png"));
        VERIFY_FAILS((*PackFiles::open(writeZip(folder, {"tür.png"})))->read("Ключ.png"), "does not exist");
    }

    void othersCannotWriteToUnpackedFiles()
    {
        constexpr qsizetype modeOffset = 40;
        const QByteArray zip = *readFile(m_folder.path("story.zip"));
        QCOMPARE(qFromLittleEndian<quint16>(zip.data() + zip.indexOf("PK\1\2") + modeOffset), 0100644);
    }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "tst_files.moc"
