#pragma once

#include <QString>

#include <optional>
#include <vector>

class QWidget;

namespace tw {

struct HighScore
{
    QString name;
    int score = 0;
    QString mode;
};

/// The ten best scores of one bank, kept in the user's settings.
class HighScores
{
public:
    explicit HighScores(const QString &bankPath);

    std::vector<HighScore> list() const;
    /// Enters a score under the name last used, and says its rank from 1 if it has one.
    std::optional<int> add(int score, const QString &mode) const;
    /// Later scores get this name too.
    void rename(std::size_t index, const QString &name) const;
    void clear() const;
    /// In place of any that `other` has, unless there are none.
    void copyTo(const HighScores &other) const;

private:
    void store(const std::vector<HighScore> &scores) const;

    QString m_group;
};

void showHighScores(QWidget *parent, const HighScores &scores);

} // namespace tw
