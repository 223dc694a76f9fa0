#include "format/messagetext.h"

#include <QCoreApplication>

namespace latchkey {

QString translated(const Message &message)
{
    return QString::fromStdString(message.toText([](const std::string &id) {
        return QCoreApplication::translate("latchkey::Message", id.c_str()).toStdString();
    }));
}

QStringList translated(const std::vector<Message> &messages)
{
    QStringList texts;
    for (const Message &message : messages)
        texts += translated(message);
    return texts;
}

} // namespace latchkey
