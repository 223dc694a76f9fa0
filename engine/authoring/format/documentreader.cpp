#include "format/documentreader.h"

#include "format/script/scriptreader.h"
#include "format/tr.h"
#include "format/tree/xmlreader.h"
#include "media/files/names.h"

#include <QSet>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

/// The one element that the script of a prototype's \a file defines, with the file's comments.
Node soleDefinition(Node file, Diagnostics &diagnostics)
{
    std::vector<Node> defined;
    for (Node &child : file.children) {
        if (script::isImplied(child.tag) && !child.children.empty())
            std::ranges::move(child.children, std::back_inserter(defined));
        else
            defined.push_back(std::move(child));
    }
    if (defined.size() > 1)
        diagnostics.error(defined[1].nameSpan,
                          Tr::tr("a prototype's file holds one 'object' or 'mob', and no more"));
    defined.front().commentsInside += file.commentsInside;
    return std::move(defined.front());
}

class DocumentReader
{
public:
    DocumentReader(const Files &files, Document &document, Diagnostics &diagnostics)
        : m_files(files)
        , m_document(document)
        , m_diagnostics(diagnostics)
        , m_scripts(files, document.sources, std::bind_front(&DocumentReader::source, this), diagnostics)
    {}

    bool read(const QString &mainPath);

private:
    std::optional<int> source(const QString &path, Span importedAt);
    std::optional<int> addSource(const QString &path, Span importedAt);
    std::optional<Node> readTree(const QString &path);
    bool readPrototype(const QString &path, const QString &id);
    bool readPrototypes(Tag setting, const QString &usualFolder);
    void readSpriteSheets(const Node &node);
    [[nodiscard]] bool isPastLimit() const { return m_bytes > limits::sourceBytes; }

    const Files &m_files;
    Document &m_document;
    Diagnostics &m_diagnostics;
    ScriptReader m_scripts;
    QHash<QString, std::optional<int>> m_opened;
    QSet<QString> m_used; ///< By the story itself, or as a prototype.
    qsizetype m_bytes = 0;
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
    m_used = {m_opened.keyBegin(), m_opened.keyEnd()};
    bool whole = true;
    for (Node &list : m_document.root.children) {
        if (list.tag != Tag::Prototypes)
            continue;
        for (Node &prototype : list.children)
            whole &= m_scripts.readScripts(prototype);
    }
    whole &= readPrototypes(Tag::ObjectFolder, u"objects"_s);
    whole &= readPrototypes(Tag::MobFolder, u"mobs"_s);
    readSpriteSheets(m_document.root);
    for (const Document::PrototypeFile &file : m_document.prototypeFiles)
        readSpriteSheets(file.root);
    return whole;
}

void DocumentReader::readSpriteSheets(const Node &node)
{
    if (node.tag == Tag::Poses) {
        if (const QString name = node.attribute(u"from").collapsed();
            isAsepriteSheet(name) && !m_document.spriteSheets.contains(name))
            m_document.spriteSheets.insert(name, readAsepriteSheet(m_files, name));
    } else if (node.tag != Tag::Events && node.tag != Tag::Sheets) {
        for (const Node &child : node.children)
            readSpriteSheets(child);
    }
}

std::optional<int> DocumentReader::source(const QString &path, Span importedAt)
{
    if (!m_opened.contains(path))
        m_opened.insert(path, addSource(path, importedAt));
    return m_opened.value(path);
}

std::optional<int> DocumentReader::addSource(const QString &path, Span importedAt)
{
    if (isPastLimit())
        return std::nullopt;
    const QString shown = m_files.displayPath(path);
    const Result<QByteArray> bytes = m_files.read(path);
    m_bytes += bytes ? bytes->size() : 0;
    if (!bytes || isPastLimit()) {
        m_diagnostics.fileError(
            shown,
            bytes
                ? Tr::tr("the story's text is larger than the limit of %1 MB").arg(limits::sourceBytes >> 20)
                : bytes.error());
        return std::nullopt;
    }
    const int file = m_document.sources.add(Source(path, shown, *bytes), importedAt);
    if (const std::optional<Source::Fault> &fault = m_document.sources[file].fault()) {
        m_diagnostics.error({file, fault->offset, fault->offset}, fault->message);
        return std::nullopt;
    }
    if (const std::optional<Source::Fault> &fault = m_document.sources[file].misdeclaration())
        m_diagnostics.error({file, fault->offset, fault->offset}, fault->message);
    return file;
}

std::optional<Node> DocumentReader::readTree(const QString &path)
{
    const std::optional<int> file = source(path, {});
    if (!file)
        return std::nullopt;
    return isScriptPath(path) ? m_scripts.read(*file) : readXml(m_document.sources, *file, m_diagnostics);
}

bool DocumentReader::readPrototype(const QString &path, const QString &id)
{
    std::optional<Node> root = readTree(path);
    if (!root)
        return false;
    if (isScriptPath(path)) {
        // One that defines nothing is there to be imported.
        if (root->children.empty())
            return true;
        root = soleDefinition(std::move(*root), m_diagnostics);
    }
    if (root->tag != Tag::Object && root->tag != Tag::Mob) {
        m_diagnostics.error(
            root->nameSpan,
            Tr::tr("a prototype begins with 'object' or 'mob', not '%1'").arg(excerpt(root->name)));
        return true;
    }
    m_document.prototypeFiles.push_back({id.normalized(QString::NormalizationForm_C), std::move(*root)});
    return m_scripts.readScripts(m_document.prototypeFiles.back().root);
}

bool DocumentReader::readPrototypes(Tag setting, const QString &usualFolder)
{
    const Written &named = m_document.setting(setting);
    const QString folder = named.isBlank() ? usualFolder : named.collapsed();
    const QStringList paths = m_files.list(folder);
    if (paths.isEmpty() && !named.isBlank())
        m_diagnostics.warning(named.span, Tr::tr("the folder '%1' is missing or empty").arg(excerpt(folder)));

    const qsizetype folderDepth =
        cleanName(folder).value_or(QString()).split(u'/', Qt::SkipEmptyParts).size();
    bool whole = true;
    for (const QString &path : paths) {
        if (!(path.endsWith(u".xml", Qt::CaseInsensitive) || isScriptPath(path)) || isHidden(path)
            || m_used.contains(path))
            continue;
        m_used += path;
        whole &=
            readPrototype(path, path.left(path.lastIndexOf(u'.')).split(u'/').mid(folderDepth).join(u'.'));
    }
    return whole;
}

} // namespace

bool readDocument(const StoryFile &file, Document &document, Diagnostics &diagnostics)
{
    return DocumentReader(*file.files, document, diagnostics).read(file.mainPath);
}

} // namespace latchkey
