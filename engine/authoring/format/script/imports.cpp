#include "format/script/imports.h"

#include "format/tr.h"

namespace latchkey::script {

using format::Tr;

namespace {

bool isInclude(const Statement &statement)
{
    return statement.kind == Statement::Kind::Plain && statement.word.written.value == u"include";
}

void define(Module &module)
{
    for (const Statement *statement : module.statements) {
        if (statement->kind == Statement::Kind::Set)
            module.variables.insert(statement->arguments[0].written.value, statement->arguments[1]);
        else if (statement->kind == Statement::Kind::Abstract
                 || (statement->block.isValid() && !statement->arguments.empty()))
            module.own.insert(statement->arguments.front().written.value, {statement, &module});
    }
}

} // namespace

Imports::Imports(const Files &files, const Sources &sources, SourceOpener open, Diagnostics &diagnostics)
    : m_files(files)
    , m_sources(sources)
    , m_open(std::move(open))
    , m_diagnostics(diagnostics)
{}

const Module *Imports::module(int file)
{
    const auto [entry, isNew] = m_modules.try_emplace(file);
    std::optional<Module> &module = entry->second;
    if (isNew) {
        QSet<int> included;
        if (gather(file, module.emplace(), included))
            define(*module);
        else
            module.reset();
    }
    return module ? &*module : nullptr;
}

const Statement *Imports::statementsOf(int file)
{
    const auto [entry, isNew] = m_statements.try_emplace(file);
    if (isNew) {
        const QString &text = m_sources[file].text();
        entry->second = readStatements({text, {file, 0, static_cast<int>(text.size())}}, m_diagnostics);
    }
    return entry->second ? &*entry->second : nullptr;
}

bool Imports::gather(int file, Module &module, QSet<int> &included)
{
    included += file;
    const Statement *script = statementsOf(file);
    if (!script)
        return false;
    m_chain += file;
    bool whole = true;
    for (const Statement &statement : script->body) {
        module.statements.push_back(&statement);
        if (statement.kind == Statement::Kind::Import)
            whole &= addImport(statement, module);
        else if (isInclude(statement))
            whole &= addInclude(statement, module, included);
    }
    module.closingComments += script->commentsInside;
    m_chain.removeLast();
    return whole;
}

bool Imports::addImport(const Statement &statement, Module &module)
{
    const Written &wanted = statement.arguments[0].written;
    const std::optional<int> file = follow(statement.arguments[1].written);
    const Module *offered = file ? this->module(*file) : nullptr;
    if (!offered)
        return false;
    module.variables.insert(offered->variables);
    module.imported.insert(offered->imported);
    if (wanted.value == u"*") {
        module.imported.insert(offered->own);
    } else if (offered->own.contains(wanted.value)) {
        module.imported.insert(wanted.value, offered->own.value(wanted.value));
    } else if (!offered->imported.contains(wanted.value)) {
        const QString message =
            Tr::tr("'%1' has no object '%2'").arg(m_sources[*file].path(), excerpt(wanted.value));
        m_diagnostics.error(wanted.span, Suggester(offered->own.keys()).amend(message, wanted.value));
        return false;
    }
    return true;
}

bool Imports::addInclude(const Statement &statement, Module &module, QSet<int> &included)
{
    if (statement.arguments.size() != 1 || statement.block.isValid() || !statement.bases.empty()) {
        m_diagnostics.error(statement.word.written.span,
                            Tr::tr("an include is written as: include \"file.story\""));
        return false;
    }
    const std::optional<int> file = follow(statement.arguments.front().written);
    return file && (included.contains(*file) || gather(*file, module, included));
}

QString Imports::withSuggestion(const QString &message, const QString &name)
{
    if (!m_scripts)
        m_scripts.emplace(m_files.list().filter(QStringLiteral(".story"), Qt::CaseInsensitive));
    const QString meant = m_scripts->nearest(name);
    return meant.isEmpty() ? message : Tr::tr("%1 Did you mean \"%2\"?").arg(message, meant);
}

// A name is looked for beside the file that has it, and then in the story's own folder.
std::optional<int> Imports::follow(const Written &name)
{
    const QString &importer = m_sources[name.span.file].path();
    const bool isAbsolute = name.value.startsWith(u'/') || name.value.startsWith(u'\\');
    Result<QString> path =
        m_files.find(importer.left(isAbsolute ? 0 : importer.lastIndexOf(u'/') + 1) + name.value);
    if (const Result<QString> fromTop = path ? path : m_files.find(name.value))
        path = fromTop;
    if (!path) {
        m_diagnostics.error(name.span, withSuggestion(path.error(), name.value));
        return std::nullopt;
    }
    if (path->endsWith(u".xml", Qt::CaseInsensitive)) {
        m_diagnostics.error(name.span,
                            Tr::tr("'%1' is XML, and a script can only use other scripts").arg(*path));
        return std::nullopt;
    }
    if (m_chain.size() == limits::importDepth) {
        m_diagnostics.error(
            name.span, Tr::tr("imports are nested deeper than the limit of %1").arg(limits::importDepth));
        return std::nullopt;
    }
    const std::optional<int> file = m_open(*path, name.span);
    if (!file || !m_chain.contains(*file))
        return file;
    QStringList circle;
    for (const int link : m_chain.sliced(m_chain.indexOf(*file)) + QList{*file})
        circle += m_sources[link].path();
    m_diagnostics.error(name.span,
                        Tr::tr("these files import each other in a circle: %1").arg(circle.join(u" → ")));
    return std::nullopt;
}

} // namespace latchkey::script
