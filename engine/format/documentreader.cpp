#include "format/documentreader.h"

#include "files/names.h"
#include "format/tr.h"
#include "format/tree/xmlreader.h"

#include <QSet>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

class DocumentReader
{
public:
    DocumentReader(const Files &files, Document &document, Diagnostics &diagnostics)
        : m_files(files)
        , m_document(document)
        , m_diagnostics(diagnostics)
    {}

    bool read(const QString &mainPath);

private:
    std::optional<int> addSource(const QString &path);
    std::optional<Node> readTree(const QString &path);
    bool readPrototypes(Tag setting, const QString &usualFolder);

    const Files &m_files;
    Document &m_document;
    Diagnostics &m_diagnostics;
    QSet<QString> m_read;
};

bool DocumentReader::read(const QString &mainPath)
{
    std::optional<Node> root = readTree(mainPath);
    if (!root)
        return false;
    m_document.root = std::move(*root);
    if (m_document.root.tag != Tag::Story) {
        m_diagnostics.error(
            m_document.root.nameSpan,
            Tr::tr("this is no story: it begins with '%1', not 'story'").arg(excerpt(m_document.root.name)));
        return false;
    }
    const bool objectsRead = readPrototypes(Tag::ObjectFolder, u"objects"_s);
    return readPrototypes(Tag::MobFolder, u"mobs"_s) && objectsRead;
}

std::optional<int> DocumentReader::addSource(const QString &path)
{
    m_read += path;
    const QString shown = m_files.displayPath(path);
    const Result<QByteArray> bytes = m_files.read(path);
    if (!bytes || bytes->size() > limits::sourceBytes) {
        m_diagnostics.fileError(
            shown, bytes ? Tr::tr("the file is larger than the limit of %1 MB").arg(limits::sourceBytes >> 20)
                         : bytes.error());
        return std::nullopt;
    }
    const int file = m_document.sources.add(Source(path, shown, *bytes));
    if (const std::optional<Source::Fault> &fault = m_document.sources[file].fault()) {
        m_diagnostics.error({file, fault->offset, fault->offset}, fault->message);
        return std::nullopt;
    }
    return file;
}

std::optional<Node> DocumentReader::readTree(const QString &path)
{
    const std::optional<int> file = addSource(path);
    return file ? readXml(m_document.sources, *file, m_diagnostics) : std::nullopt;
}

bool DocumentReader::readPrototypes(Tag setting, const QString &usualFolder)
{
    const Node *config = m_document.root.child(Tag::Config);
    const Written named = config ? config->childText(setting) : Written{};
    const QString folder = named.isBlank() ? usualFolder : named.collapsed();
    const QStringList paths = m_files.list(folder);
    if (paths.isEmpty() && !named.isBlank())
        m_diagnostics.warning(named.span, Tr::tr("the folder '%1' is missing or empty").arg(excerpt(folder)));

    const qsizetype folderDepth =
        cleanName(folder).value_or(QString()).split(u'/', Qt::SkipEmptyParts).size();
    bool whole = true;
    for (const QString &path : paths) {
        if (!path.endsWith(u".xml", Qt::CaseInsensitive) || isHidden(path) || m_read.contains(path))
            continue;
        std::optional<Node> root = readTree(path);
        whole &= root.has_value();
        if (root && root->tag != Tag::Object && root->tag != Tag::Mob) {
            m_diagnostics.error(
                root->nameSpan,
                Tr::tr("a prototype begins with 'object' or 'mob', not '%1'").arg(excerpt(root->name)));
        } else if (root) {
            const QString id = path.chopped(4).split(u'/').mid(folderDepth).join(u'.');
            m_document.prototypeFiles.push_back(
                {id.normalized(QString::NormalizationForm_C), std::move(*root)});
        }
    }
    return whole;
}

} // namespace

bool readDocument(const StoryFile &file, Document &document, Diagnostics &diagnostics)
{
    return DocumentReader(*file.files, document, diagnostics).read(file.mainPath);
}

} // namespace latchkey
