#pragma once

#include "media/files/result.h"
#include "media/svg/document.h"

#include <functional>

namespace latchkey {
class Files;
}

namespace latchkey::media::svg {

/// Gives the address that is to stand in the place of another.
using Readdress = std::function<QString(const QString &address)>;

/// Replaces each address that names an element, as in `<use>` or `fill="url(...)"`. Pictures keep theirs.
void readdress(Element &root, const Readdress &replacement);
void readdress(QList<Rule> &rules, const Readdress &replacement);

[[nodiscard]] inline bool isData(const QString &address)
{
    return address.startsWith(u"data:", Qt::CaseInsensitive);
}

/// The name within the story of the file at \a address, which is relative to the file at the path \a from.
[[nodiscard]] QString nameOf(const QString &address, const QString &from);

struct Resource
{
    QString path; ///< For a `data:` address, that of the file that holds it.
    QByteArray content;
};

/// What lies at \a address, which is `data:` or names one of \a files. Nothing else is ever opened.
[[nodiscard]] Result<Resource> fetch(const Files &files, const QString &address, const QString &from);

} // namespace latchkey::media::svg
