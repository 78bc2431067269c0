#pragma once

#include "tests/app/faults/scratch.h"
#include "tests/support/system.h"

#include <QDir>

namespace tw::test {

/// A folder in which a test builds banks and games, and runs commands on them.
class Workplace : public Scratch
{
public:
    QString operator()(const QString &path) const { return filePath(path); }

    /// A Snake++ campaign of small levels that all differ, also from those of another `firstSide`.
    void makeCampaign(const QString &name, int count, int firstSide = 8) const
    {
        for (int number = 1; number <= count; ++number)
            makeLevel(name + "/level" + QString::number(number), firstSide + number - 1);
    }

    void makeLevel(const QString &name, int side) const
    {
        run({"new", filePath(name), "--game", "snakepp", "--size", QString("%1x6").arg(side)});
    }

    /// The widths of a bank's levels in the order of play, which tell them apart.
    QList<int> widthsIn(const QString &name) const
    {
        QList<int> widths;
        for (const QJsonArray levels =
                 run({"bank", filePath(name), "list", "--json"}).json()["levels"].toArray();
             const QJsonValue level : levels) {
            if (level["slot"].isDouble())
                widths.append(level["width"].toInt());
        }
        return widths;
    }

    /// Puts a link in the place of whatever is there.
    bool link(const QString &name, const QString &text) const
    {
        QFile::remove(filePath(name));
        return makeLink(text, filePath(name));
    }

    bool isLink(const QString &name) const { return QFileInfo(filePath(name)).isSymLink(); }

    /// One list of the account that a command printed, from this folder.
    QStringList listed(const Ran &ran, const QString &key) const
    {
        return ran.json()[key].toVariant().toStringList().replaceInStrings(path() + u'/',
                                                                           QString());
    }
};

} // namespace tw::test
