#include "media/svg/addresses.h"

#include "media/files/files.h"

#include <QUrl>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

void readdressProperty(const QString &name, QString &value, const Readdress &replacement)
{
    static const QStringList referring =
        u"fill stroke filter mask clip-path marker marker-start marker-mid marker-end"_s.split(u' ');
    if (!value.contains(u"url(") || !referring.contains(name))
        return;
    qsizetype at = 0;
    for (const QString &address : urlsIn(value)) {
        const QString replaced = replacement(address);
        at = value.indexOf(address, value.indexOf(u"url(", at) + 4);
        value.replace(at, address.size(), replaced);
        at += replaced.size();
    }
}

void readdress(Declarations &declarations, const Readdress &replacement)
{
    for (Declaration &declaration : declarations)
        readdressProperty(declaration.name, declaration.value, replacement);
}

QByteArray dataOf(const QString &address)
{
    const qsizetype comma = address.indexOf(u',');
    const QByteArray data = QByteArray::fromPercentEncoding(QStringView(address).mid(comma + 1).toUtf8());
    return QStringView(address).left(comma).endsWith(u";base64") ? QByteArray::fromBase64(data) : data;
}

} // namespace

void readdress(Element &root, const Readdress &replacement)
{
    forEachElement(root, [&](Element &element) {
        for (auto &[name, value] : element.attributes) {
            if (name != u"href")
                readdressProperty(name, value, replacement);
            else if (value.startsWith(u'#')
                     || (!element.isPicture() && element.name != u"a" && !element.name.startsWith(u"font")
                         && element.name != u"color-profile"))
                value = replacement(value);
        }
        readdress(element.style, replacement);
    });
}

void readdress(QList<Rule> &rules, const Readdress &replacement)
{
    for (Rule &rule : rules)
        readdress(rule.declarations, replacement);
}

QString nameOf(const QString &address, const QString &from)
{
    const QString name = QUrl::fromPercentEncoding(address.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
    const bool isAbsolute = name.contains(u':') || name.startsWith(u'/') || name.startsWith(u'\\');
    return isAbsolute ? name : from.left(from.lastIndexOf(u'/') + 1) + name;
}

Result<Resource> fetch(const Files &files, const QString &address, const QString &from)
{
    if (isData(address))
        return Resource{from, dataOf(address)};
    return files.find(nameOf(address, from)).and_then([&](const QString &path) {
        return files.read(path).map([&](const QByteArray &content) { return Resource{path, content}; });
    });
}

} // namespace latchkey::media::svg
