#pragma once

#include "player/pages/card.h"
#include "player/pages/page.h"
#include "player/shell/settings.h"

#include <QThreadPool>

namespace latchkey::player {

/// The stories that come with the program, and those played lately.
class StartPage : public Page
{
    Q_OBJECT

public:
    StartPage(const Settings &settings, QWidget *parent);
    ~StartPage() override;

signals:
    void storyChosen(const QString &path);
    void openWanted();
    void settingsWanted();

private:
    void addMasthead();
    CardGrid *addStories(const QString &section, const QStringList &paths);
    void fillIn(Card *card, const QString &path);

    QString m_language;
    QThreadPool m_reader;
};

} // namespace latchkey::player
