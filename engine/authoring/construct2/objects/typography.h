#pragma once

#include "construct2/assets.h"

#include <QSet>

namespace latchkey::construct2 {

/// Games load their web fonts, and narrow the characters of a sprite font, by actions when they start. A
/// story gives both with its prototypes, so those actions are read ahead.
class Typography
{
public:
    Typography(const Project &project, Assets &assets);

    /// Whether all that \a action does is known here.
    [[nodiscard]] bool hasAbsorbed(const Entry &action) const { return m_absorbed.contains(&action); }
    /// The file or the family for an object of \a type, whose properties name \a family.
    [[nodiscard]] QString fontOf(int type, const QString &family) const;
    /// The characters of a sprite font that do not take a whole cell.
    [[nodiscard]] QMap<char32_t, double> widthsOf(int type) const { return m_widths.value(type); }

private:
    void read(const std::vector<Event> &events);
    bool absorb(const Entry &action);

    const Project &m_project;
    Assets &m_assets;
    QSet<const Entry *> m_absorbed;
    QHash<QString, QString> m_files; ///< By their families, in folded case.
    QHash<int, QString> m_families;  ///< By type.
    QHash<int, QMap<char32_t, double>> m_widths;
};

} // namespace latchkey::construct2
