#pragma once

#include "tests/app/run.h"
#include "tests/support/files.h"

#include <QProcess>

namespace tw::test {

/// Runs git in `folder`, with none of the user's settings and with this build's program at hand.
inline Ran runGit(const QString &folder, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_CONFIG_GLOBAL", folder + "/no-config");
    environment.insert("PATH", QFileInfo(TILEWRIGHT_PROGRAM).path() + QDir::listSeparator()
                                   + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"}
                             + arguments);
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// A git repository that is set up as the manual says, for text levels too.
class Repository
{
public:
    explicit Repository(QString folder) : m_folder(std::move(folder))
    {
        QDir().mkpath(m_folder);
        git({"init", "-b", "main"});
        putFile(at(".git/config"), bytesOf(at(".git/config")) + blockOfManual("[merge"));
        putFile(at(".gitattributes"),
                blockOfManual("merge=tilewright") + "*.txt merge=tilewright diff=tilewright\n");
    }

    QString at(const QString &name) const { return m_folder + u'/' + name; }
    Ran git(const QStringList &arguments) const { return runGit(m_folder, arguments); }
    /// Writes the files, and commits all that has changed.
    int commit(const Tree &files = {}) const
    {
        putTree(m_folder, files);
        const int added = git({"add", "-A"}).code;
        return added + git({"commit", "--allow-empty", "-m", "Edit"}).code;
    }
    /// Commits each side on a branch of its own, and merges theirs into ours.
    Ran merge(const Tree &base, const Tree &ours, const Tree &theirs) const
    {
        commit(base);
        git({"checkout", "-b", "theirs"});
        commit(theirs);
        git({"checkout", "main"});
        commit(ours);
        return git({"merge", "theirs", "-m", "Merge"});
    }

private:
    /// The fenced block that holds `text`.
    static QByteArray blockOfManual(const QByteArray &text)
    {
        const QByteArray manual = bytesOf(projectPath("docs/changes.md"));
        const qsizetype start =
            manual.indexOf('\n', manual.lastIndexOf("```", manual.indexOf(text)));
        return manual.mid(start, manual.indexOf("```", start) - start);
    }

    QString m_folder;
};

/// A game of characters that takes any level. `files` ends its `[files]` table.
inline QByteArray plainDescription(const QByteArray &files)
{
    return R"(format = 1
id = "plain"
tiles = [
    { id = "floor", value = ".", role = "floor" },
    { id = "wall", value = "#", role = "solid" },
    { id = "apple", value = "a", role = "pickup" },
    { id = "berry", value = "b", role = "pickup" },
    { id = "switch", value = "S", role = "switch" },
]
[files]
cells = "characters"
)" + files + '\n';
}

} // namespace tw::test
