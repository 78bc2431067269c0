#pragma once

#include "editor/files/pathwatch.h"
#include "editor/workspace/workspace.h"

namespace tw {

/// Reads the open game's description again whenever that or one of its pictures changes.
class DescriptionWatcher final : public QObject
{
    Q_OBJECT

public:
    explicit DescriptionWatcher(Workspace &workspace);

    void lookSoon() { m_files.lookSoon(); }

private:
    QStringList watchedPaths() const;
    void look();

    Workspace &m_workspace;
    PathWatch m_files{std::chrono::milliseconds(150)};

    std::optional<std::vector<sys::Stamp>> m_followed; ///< The files as they were when last read.
};

} // namespace tw
