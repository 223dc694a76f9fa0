#pragma once

#include "construct2/conversion.h"
#include "construct2/events/entries.h"
#include "construct2/events/formula.h"
#include "construct2/events/presence.h"
#include "construct2/nodes.h"

namespace latchkey::construct2 {

/// Writes conditions, actions and expressions by their patterns. entrytranslator.cpp handles conditions and
/// actions, terms.cpp handles expressions, and placeholders.cpp fills in the patterns.
class EntryTranslator
{
public:
    struct Translated
    {
        Nodes nodes;
        /// Comments for the story. If there are any, the entry was unsupported or unnecessary.
        QStringList marks;
    };

    explicit EntryTranslator(Conversion &conversion);

    [[nodiscard]] Translated translate(const Entry &entry, Role role);

    /// The variables in reach, by their folded names; the innermost last.
    std::vector<QHash<QString, const Event *>> scopes;

private:
    /// A parameter or an argument, as far as it can be written before its pattern is known.
    struct Operand
    {
        const Parameter *parameter = nullptr;
        const Term *term = nullptr;
        Formula formula;
    };

    /// One use of an entry.
    struct Use
    {
        QString name;
        int type = -1;
        QString behaviour;
        std::vector<Operand> operands;
        QString subject; ///< What `{object}` stands for.
    };

    /// Thrown when an entry, a term or a placeholder cannot be translated. It never leaves this class.
    struct Untranslatable
    {};

    [[nodiscard]] Nodes condition(const Use &use, const QString &pattern, bool inverted);
    [[nodiscard]] Nodes action(Use use, const QString &pattern);
    [[nodiscard]] Nodes elements(const Use &use, const QString &pattern);
    [[nodiscard]] static std::set<int> repeatedRandomOperands(const Use &use, const QString &pattern);
    [[nodiscard]] static std::set<int> changedBeforeRead(const Use &use, const Nodes &actions);
    [[nodiscard]] QString described(const Use &use) const;
    [[nodiscard]] const Translation *rowFor(const Use &use, Role role) const;
    void addOperand(Use &use, const Parameter &parameter);
    [[nodiscard]] Formula formula(const Term &term);
    [[nodiscard]] Formula call(const Term &term);
    [[nodiscard]] QString idOf(int type) const;
    [[nodiscard]] QString subjectOf(const Term &term);
    [[nodiscard]] Formula variable(const QString &name) const;
    [[nodiscard]] Formula instanceVariable(int type, int index, const QString &subject) const;
    [[nodiscard]] const Event *findVariable(const QString &name) const;
    void noteNeeds(const Use &use, QStringView pattern);
    void lack(const QString &name);

    [[nodiscard]] Filler fillerFor(const Use &use);
    [[nodiscard]] QString fill(const Use &use, QStringView placeholder, bool isOperand);
    [[nodiscard]] QString ofProject(const Use &use, QStringView name);
    [[nodiscard]] QString ofParameter(const Use &use, const Parameter &parameter);
    [[nodiscard]] QString ofLiteral(const Use &use, const Operand &operand, QStringView form);
    [[nodiscard]] QString ofKey(const Operand &operand, bool isHeld);
    [[nodiscard]] QString ofFile(const Operand &operand);
    [[nodiscard]] bool namesHost(const Term &term) const;
    [[nodiscard]] Formula assigned(const Use &use, const Operand &target, const Operand &value,
                                   QStringView form) const;
    [[nodiscard]] Formula variableOf(const Use &use, const Operand &operand) const;
    [[nodiscard]] QString soundFile(const Parameter &parameter) const;

    Conversion &m_conversion;
    const Project &m_project;
    const Catalogue &m_catalogue;
    const Presence m_presence;
    bool m_mouseIsNoTouch = false;
    QStringList m_marks;
};

} // namespace latchkey::construct2
