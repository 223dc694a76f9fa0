#include "media/svg/svgfiles.h"

#include "media/files/files.h"
#include "media/files/names.h"
#include "media/format.h"
#include "media/refusal.h"
#include "media/svg/addresses.h"

#include <deque>
#include <set>

namespace latchkey {

using namespace media;
using namespace media::svg;

namespace {

struct Link
{
    QString address;
    QString from;
    bool isStyleSheet = false;
};

void addLinksOf(const Resource &file, bool isStyleSheet, std::deque<Link> &links)
{
    Document document;
    if (isStyleSheet)
        readStyleSheet(QString::fromUtf8(file.content), document.sheet);
    else if (formatOf(file.content) == Format::Svg)
        document = attempt([&] { return readDocument(file.content); }).value_or(Document());

    const auto note = [&](const QString &address) {
        if (!address.isEmpty() && !address.startsWith(u'#'))
            links.push_back({address, file.path});
        return address;
    };
    readdress(document.root, note);
    readdress(document.sheet.rules, note);
    forEachElement(document.root, [&](const Element &element) {
        if (element.isPicture())
            note(element.attribute(u"href"));
    });
    for (const QString &address : std::as_const(document.sheet.imports))
        links.push_back({address, file.path, true});
}

} // namespace

SvgFiles svgFilesOf(const Files &files, const QString &path)
{
    const QString own = files.find(path).value_or(path);
    std::set<QString> found = {own};
    std::set<QString> missing;
    std::deque<Link> links;
    addLinksOf({own, files.read(own).value_or(QByteArray())}, false, links);
    for (; !links.empty(); links.pop_front()) {
        const Link &link = links.front();
        if (!isData(link.address)) {
            const QString name = nameOf(link.address, link.from);
            const Result<QString> linked = files.find(name);
            if (!linked)
                missing.insert(cleanName(name).value_or(name));
            if (!linked || !found.insert(*linked).second)
                continue;
        }
        if (const Result<Resource> file = fetch(files, link.address, link.from))
            addLinksOf(*file, link.isStyleSheet, links);
    }
    found.erase(own);
    return {{found.begin(), found.end()}, {missing.begin(), missing.end()}};
}

} // namespace latchkey
