// Usage: server EXPORT
// Serves an exported folder, archive or page on the loopback interface, and prints its address. It ends when
// its standard input does.

#include "media/files/diskfile.h"
#include "media/files/folderfiles.h"
#include "media/files/packfiles.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>
#include <iostream>

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

/// Each request reads the export anew, so that a later one shows after a reload.
Result<QByteArray> readExported(const QString &exported, const QString &path)
{
    if (QFileInfo(exported).isDir())
        return FolderFiles(exported).read(path);
    if (exported.endsWith(u".zip", Qt::CaseInsensitive))
        return PackFiles::open(exported).and_then([&](const auto &files) { return files->read(path); });
    return path == u"index.html" ? readFile(exported) : failure(path);
}

QByteArray response(const QByteArray &status, const QByteArray &type = "text/plain",
                    const QByteArray &body = {})
{
    return "HTTP/1.1 " + status + "\r\nContent-Type: " + type
           + "\r\nContent-Length: " + QByteArray::number(body.size())
           + "\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n" + body;
}

QByteArray answer(const QString &exported, const QByteArray &head)
{
    const QList<QByteArray> words = head.left(head.indexOf('\r')).split(' ');
    // Another site could reach this server under a name of its own that leads to the loopback address.
    const QByteArray folded = head.toLower();
    if (!folded.contains("\r\nhost: 127.0.0.1:") && !folded.contains("\r\nhost: localhost:"))
        return response("403 Forbidden");
    if (words.size() != 3 || words[0] != "GET")
        return response("405 Method Not Allowed");

    const QString asked = QUrl::fromEncoded(words[1]).path().mid(1);
    const QString path = asked.isEmpty() ? u"index.html"_s : asked;
    const Result<QByteArray> content = readExported(exported, path);
    if (!content)
        return response("404 Not Found");
    return response("200 OK",
                    QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().toLatin1(),
                    *content);
}

void serve(QTcpSocket *socket, const QString &exported)
{
    constexpr qint64 longestHead = 65'536;
    socket->setReadBufferSize(longestHead);
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket, exported] {
        if (socket->peek(longestHead).contains("\r\n\r\n")) {
            socket->write(answer(exported, socket->readAll()));
            socket->disconnectFromHost();
        }
    });
}

} // namespace

int main(int argc, char **argv)
{
    // A browser keeps saves for each port, so the same one is used whenever it is free.
    constexpr quint16 usualPort = 8642;
    const QCoreApplication application(argc, argv);
    QTcpServer server;
    if (!server.listen(QHostAddress::LocalHost, usualPort) && !server.listen(QHostAddress::LocalHost)) {
        std::cerr << server.errorString().toStdString() << '\n';
        return 1;
    }
    QObject::connect(&server, &QTcpServer::newConnection, [&] {
        while (QTcpSocket *socket = server.nextPendingConnection())
            serve(socket, QCoreApplication::arguments().value(1));
    });

    const QSocketNotifier input(fileno(stdin), QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &QCoreApplication::quit);
    std::cout << "http://127.0.0.1:" << server.serverPort() << "/\n" << std::flush;
    return QCoreApplication::exec();
}
