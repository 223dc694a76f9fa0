#pragma once

#include "format/script/draft.h"
#include "format/script/grammar.h"
#include "format/tree/suggester.h"

namespace latchkey::script {

/// Reads statements as the vocabulary's elements, and gives each what it inherits.
class Drafter
{
public:
    Drafter(Budget &budget, Diagnostics &diagnostics)
        : m_budget(budget)
        , m_diagnostics(diagnostics)
    {}

    /// An element \a tag that holds the statements of \a module. A statement that makes no sense, or a
    /// missing base, is reported and left out. Nothing after a circle of bases, or if a limit is passed.
    [[nodiscard]] std::optional<Draft> draft(const Module &module, Tag tag);

private:
    struct Inheritable
    {
        Draft draft;
        qsizetype cost = 0;
        int depth = 0;
    };

    Draft element(const Statement &statement, const Keyword &keyword, const Module &module, Tag parent);
    void addFields(Draft &draft, const Fields &fields, Tag block);
    void addStatement(Draft &draft, const Statement &statement, const Module &module, QStringList &comments);
    [[nodiscard]] bool addRunOn(Draft &draft, const Statement &line, const Keyword &keyword,
                                const Module &module, QStringList &comments);
    void addChild(Draft &parent, Draft child);
    void addBase(Draft &heir, const Statement &statement, const Written &name, const Module &module);
    const Inheritable *inheritable(const Base &base, Tag tag, const Written &name);
    void reportSurplus(const Fields &fields, Tag tag, Tag block);
    void reportUnknown(const Statement &statement, const Draft &parent);
    void refuse(Span span, const QString &message);

    Budget &m_budget;
    Diagnostics &m_diagnostics;
    std::map<std::tuple<const Statement *, const Module *, Tag>, Inheritable> m_bases;
    SuggesterCache<Tag> m_words;
    SuggesterCache<const Module *> m_baseNames;
    QList<const Statement *> m_inheriting;
    int m_depth = 0;
    bool m_refused = false;
};

} // namespace latchkey::script
