#include "media/files/files.h"

#include <QBuffer>

namespace latchkey {

Result<std::unique_ptr<QIODevice>> Files::stream(const QString &name) const
{
    return read(name).map([](const QByteArray &content) -> std::unique_ptr<QIODevice> {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(content);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    });
}

} // namespace latchkey
