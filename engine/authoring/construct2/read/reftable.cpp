#include "construct2/read/reftable.h"

#include "construct2/tr.h"

#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

auto minified()
{
    return failure(Tr::tr("The export is minified, so the names of its conditions and actions are lost. "
                          "Export the project again without 'Minify script'."));
}

} // namespace

Result<RefTable> RefTable::read(const Files &files)
{
    const bool hasList = files.find(u"refs.txt"_s).has_value();
    if (!files.find(u"c2runtime.js"_s) && !hasList)
        return failure(Tr::tr("The export has neither a c2runtime.js nor a refs.txt beside its data.js."));

    static const QRegularExpression opening(
        uR"(getObjectRefTable\s*=\s*function\s*\(\s*\)\s*\{\s*return\s*\[)"_s);
    static const QRegularExpression closing(uR"(\]\s*;?\s*\})"_s);
    const Result<QByteArray> runtime = files.read(u"c2runtime.js"_s);
    const QString script = QString::fromLatin1(runtime.value_or(QByteArray()));
    const qsizetype begin = opening.match(script).capturedEnd();
    const qsizetype end = begin < 0 ? -1 : script.indexOf(closing, begin);
    if (end >= 0)
        return parse(runtime->sliced(begin, end - begin));
    if (hasList)
        return files.read(u"refs.txt"_s).and_then(parse);
    if (!runtime)
        return failure(runtime.error());
    if (begin >= 0 || script.contains(u"getObjectRefTable") || script.trimmed().isEmpty())
        return failure(Tr::tr("c2runtime.js is cut short: its table of names has no end."));
    return minified();
}

Result<RefTable> RefTable::parse(const QByteArray &list)
{
    static const QRegularExpression separator(uR"([,\s\x{FEFF}]+(?=[\w$]|$))"_s);
    static const QRegularExpression form(
        uR"(^cr\.(?:(?:plugins_|behaviors)\.([\w$]+)|system_object)(?:\.prototype\.(?:cnds|acts|exps)\.([\w$]+))?$)"_s);
    static const QRegularExpression brackets(uR"(\s*\[\s*["']([\w$]+)["']\s*\])"_s);
    static const QRegularExpression comment(uR"(//[^\n]*|/\*(?s:.*?)\*/)"_s);
    RefTable table;
    for (const QString &entry : QString::fromUtf8(list)
                                    .remove(comment)
                                    .replace(brackets, uR"(.\1)"_s)
                                    .split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(entry);
        if (!match.hasMatch())
            return minified();
        const QString owner = match.hasCaptured(1) ? match.captured(1) : u"System"_s;
        table.m_names += match.hasCaptured(2) ? owner + u'.' + match.captured(2) : owner;
    }
    return table;
}

const QString &RefTable::operator[](const Datum &ref) const
{
    if (ref.number() >= static_cast<double>(m_names.size()))
        throw Malformed{Tr::tr("data.js uses the ref %1, but the table of names has only %2 entries. "
                               "Are both files of the same export?")
                            .arg(QString::number(ref.number()), QString::number(m_names.size()))};
    return m_names[ref.index(m_names.size())];
}

} // namespace latchkey::construct2
