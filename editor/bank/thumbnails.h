#pragma once

#include "editor/jobs/job.h"
#include "editor/workspace/workspace.h"

#include <QImage>

namespace tw {

/// Draws the pictures of the levels that are on show, in the background, and keeps only those.
class Thumbnails final : public QObject
{
    Q_OBJECT

public:
    Thumbnails(const Workspace &workspace, QSize room);

    void want(std::vector<LevelRef> levels);
    /// Until the picture of its present state is ready, that of its last. Null if there is none.
    QImage pictureOf(const LevelRef &level) const;
    bool isUnreadable(const LevelRef &level) const;

Q_SIGNALS:
    void drawn();

private:
    struct Picture
    {
        Revision revision{};
        QImage image;
    };
    using Pictures = std::map<LevelId, Picture>;

    void drawMissing();
    void outdate();

    const Workspace &m_workspace;
    const QSize m_room;
    std::vector<LevelRef> m_wanted;
    Pictures m_pictures;
    Look m_look;
    Job m_job;
};

} // namespace tw
