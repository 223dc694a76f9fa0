#pragma once

#include "format/script/drafter.h"

namespace latchkey {

[[nodiscard]] bool isScriptPath(const QString &path);

/// Reads the scripts of one story into the same trees as XML gives.
///
/// What an element inherits or takes from a variable keeps the spans of its origin. A container that the
/// script implies has an empty `nameSpan`.
class ScriptReader
{
public:
    ScriptReader(const Files &files, const Sources &sources, script::SourceOpener open,
                 Diagnostics &diagnostics);

    /// The source \a file as a story. Nothing, after an error, if it or an import is broken or passes a
    /// limit.
    [[nodiscard]] std::optional<Node> read(int file);

    /// Gives each `<script>` of the XML \a prototype the actions in its text as children. Fails as read()
    /// does.
    [[nodiscard]] bool readScripts(Node &prototype);

private:
    std::optional<Node> build(const script::Module &module, Tag tag);
    bool readScript(Node &element);

    const Sources &m_sources;
    Diagnostics &m_diagnostics;
    script::Imports m_imports;
    script::Budget m_budget;
    script::Drafter m_drafter;
};

} // namespace latchkey
