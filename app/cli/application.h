#pragma once

#include "cli/subcommands.h"

#include <QCoreApplication>

namespace latchkey::cli {

/// Owns the program's Qt application, which is of the cheapest kind that will do. There is one at a time.
class Application
{
public:
    Application(Subcommand::Needs needs, int &argc, char **argv);
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    /// Turns to one that can paint, if \a story has a picture. Starting that takes longer than proving a
    /// small story.
    static void prepareToDraw(const LoadedStory &story);

private:
    void start(Subcommand::Needs needs);

    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};

} // namespace latchkey::cli
