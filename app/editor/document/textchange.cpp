#include "editor/document/textchange.h"

#include <algorithm>

namespace latchkey::editor {

namespace {

bool splitsPair(QStringView text, qsizetype offset)
{
    return offset > 0 && offset < text.size()
           && (text[offset].isLowSurrogate() || (text[offset - 1] == u'\r' && text[offset] == u'\n'));
}

} // namespace

TextChange TextChange::between(QString path, QStringView before, QStringView after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (splitsPair(before, head) || splitsPair(after, head))
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (splitsPair(before, before.size() - tail) || splitsPair(after, after.size() - tail))
        --tail;
    return {std::move(path), static_cast<int>(head), before.chopped(tail).toString(),
            after.chopped(tail).toString()};
}

int TextChange::shifted(int offset) const
{
    return offset >= removedEnd() ? offset - removedEnd() + insertedEnd() : std::min(offset, begin);
}

} // namespace latchkey::editor
