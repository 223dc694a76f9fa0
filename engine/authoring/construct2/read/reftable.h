#pragma once

#include "construct2/read/datum.h"
#include "media/files/files.h"

namespace latchkey::construct2 {

/// What the numbers in data.js stand for. It differs for every export.
class RefTable
{
public:
    /// From c2runtime.js, or else from refs.txt.
    [[nodiscard]] static Result<RefTable> read(const Files &files);

    /// Such as "Sprite", "Fade.StartFade" or "System.floor".
    [[nodiscard]] const QString &operator[](const Datum &ref) const;
    [[nodiscard]] const QStringList &names() const { return m_names; }

private:
    [[nodiscard]] static Result<RefTable> parse(const QByteArray &list);

    QStringList m_names;
};

} // namespace latchkey::construct2
