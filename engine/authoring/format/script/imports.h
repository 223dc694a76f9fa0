#pragma once

#include "format/script/statement.h"
#include "format/tree/suggester.h"
#include "media/files/files.h"

#include <QHash>
#include <QSet>

#include <map>

namespace latchkey {

namespace limits {
/// Files that import or include each other in a chain.
constexpr int importDepth = 64;
} // namespace limits

namespace script {

struct Module;

/// A top-level object that others can inherit from.
struct Base
{
    const Statement *statement = nullptr;
    const Module *home = nullptr; ///< Where its own bases are looked up.
};

using Variables = QHash<QString, Argument>;

/// A script with all that it includes, and what its imports offer.
struct Module
{
    std::vector<const Statement *> statements;
    QStringList closingComments;
    QHash<QString, Base> own;
    QHash<QString, Base> imported;
    Variables variables; ///< At the top level, here or in an import.
};

/// Gives the number of the source at a path, or nothing after an error. The span is where it is imported.
using SourceOpener = std::function<std::optional<int>(const QString &path, Span importedAt)>;

/// Follows `import` and `include`. Each file is read once.
class Imports
{
public:
    Imports(const Files &files, const Sources &sources, SourceOpener open, Diagnostics &diagnostics);

    /// Null after an error.
    [[nodiscard]] const Module *module(int file);

private:
    const Statement *statementsOf(int file);
    bool gather(int file, Module &module, QSet<int> &included);
    bool addImport(const Statement &statement, Module &module);
    bool addInclude(const Statement &statement, Module &module, QSet<int> &included);
    std::optional<int> follow(const Written &name);
    QString withSuggestion(const QString &message, const QString &name);

    const Files &m_files;
    const Sources &m_sources;
    SourceOpener m_open;
    Diagnostics &m_diagnostics;
    std::map<int, std::optional<Statement>> m_statements;
    std::map<int, std::optional<Module>> m_modules;
    QList<int> m_chain;
    std::optional<Suggester> m_scripts; ///< Made at the first miss.
};

} // namespace script
} // namespace latchkey
