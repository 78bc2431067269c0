#include "editor/bank/thumbnails.h"

#include "editor/art/pictures.h"

namespace tw {

Thumbnails::Thumbnails(const Workspace &workspace, QSize room)
    : m_workspace(workspace), m_room(room)
{
    connect(&workspace, &Workspace::gameChanged, this, &Thumbnails::outdate);
}

void Thumbnails::outdate()
{
    m_job.cancel();
    for (auto &entry : m_pictures)
        entry.second.revision = {};
}

void Thumbnails::want(std::vector<LevelRef> levels)
{
    if (std::exchange(m_look, m_workspace.look()) != m_workspace.look())
        outdate();
    m_wanted = std::move(levels);
    // Some that have just left the view are kept, for scrolling back.
    constexpr std::size_t mostKept = 300;
    if (m_pictures.size() > mostKept + m_wanted.size())
        std::erase_if(m_pictures, [this](const auto &entry) {
            return std::ranges::count(m_wanted, entry.first, &LevelRef::id) == 0;
        });
    drawMissing();
}

QImage Thumbnails::pictureOf(const LevelRef &level) const
{
    const auto found = m_pictures.find(level.id());
    return found == m_pictures.end() ? QImage() : found->second.image;
}

bool Thumbnails::isUnreadable(const LevelRef &level) const
{
    const auto found = m_pictures.find(level.id());
    return found != m_pictures.end() && found->second.revision == level.revision()
           && found->second.image.isNull();
}

/// A few at a time, so that the first show early and a scroll is followed soon.
void Thumbnails::drawMissing()
{
    constexpr std::size_t batch = 8;
    std::vector<LevelRef> missing;
    for (const LevelRef &level : m_wanted) {
        const auto found = m_pictures.find(level.id());
        if (missing.size() < batch
            && (found == m_pictures.end() || found->second.revision != level.revision()))
            missing.push_back(level);
    }
    if (m_job.isRunning() || missing.empty())
        return;
    const auto draw = [missing, look = m_look, room = m_room] {
        Pictures pictures;
        for (const LevelRef &level : missing) {
            level.visit([&](const Result<Level> &decoded) {
                pictures[level.id()] = {level.revision(),
                                        decoded ? levelPicture({*decoded, look}, room) : QImage()};
            });
        }
        return pictures;
    };
    m_job.start(draw, [this](Pictures pictures) {
        for (auto &[id, picture] : pictures)
            m_pictures[id] = std::move(picture);
        drawMissing();
        Q_EMIT drawn();
    });
}

} // namespace tw
