#pragma once

#include "io/format/notenames.h"
#include "tests/app/run.h"
#include "tests/support/described.h"
#include "tests/support/suite.h"

#include <QDir>

namespace tw::test {

/// A described game in a folder of its own, as the commands see it.
class NamingFolder
{
public:
    explicit NamingFolder(const Tree &files) { putTree(path(), files); }
    NamingFolder(const QByteArray &pattern, const Tree &files) : NamingFolder(files)
    {
        put("tilewright.toml", QByteArray(caveDescription).replace("maps/*.txt", pattern));
    }

    /// Levels that have little in common.
    static QByteArray room(int number)
    {
        const QByteArray wall = QByteArray(5 + number, '#') + '\n';
        return wall + "#M" + QByteArray(1 + number, '*') + "E#\n"
               + ('#' + QByteArray(3 + number, '.') + "#\n").repeated(1 + number) + wall;
    }

    QString path(const QString &name = {}) const { return joinPath(m_folder.path(), name); }
    void put(const QString &name, const QByteArray &bytes) const { putFile(path(name), bytes); }
    bool move(const QString &from, const QString &to) const
    {
        return QDir().rename(path(from), path(to));
    }

    /// The path goes after the command's name.
    Ran run(QStringList words, const QString &name = {}) const
    {
        words.insert(1, path(name));
        return test::run(words);
    }

    /// Without the description and the notes.
    Tree levelFiles() const
    {
        Tree files = treeOf(path());
        std::erase_if(files, [](const auto &file) {
            return isNotesFile(file.first) || file.first == "tilewright.toml";
        });
        return files;
    }

    /// One key of each level that `note` lists.
    QStringList each(const QString &key, const QString &name = {}) const
    {
        QStringList values;
        for (const QJsonArray levels = run({"note", "--json"}, name).json()["levels"].toArray();
             const QJsonValue level : levels)
            values.append(level[key].toString());
        return values;
    }

    bool note(int level, const QString &text, const QString &name = {}) const
    {
        return run({"note", "-l", QString::number(level), "--text", text}, name).code == 0;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace tw::test
