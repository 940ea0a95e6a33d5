import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, startProgram, WORDPRESS_FOLDER } from "../neighbours/programs.ts";
import { freePort } from "../support/free-port.ts";
import { unprivilegedUser } from "../support/postgres.ts";

/** An administrator has `unfiltered_html`, and an author does not. */
type Role = "administrator" | "author";

const configuration = (url: string, databasePort: number) => `<?php
define('DB_HOST', '127.0.0.1:${databasePort}');
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_ENVIRONMENT_TYPE', 'local');
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

/** WordPress may call this Potluck, although it is on loopback and an odd port, and nothing else. It sends no mail. */
const isolation = (potluck: URL) => `<?php
add_filter('pre_http_request', fn ($answer, $args, $url) =>
  str_starts_with($url, '${potluck.origin}/') ? $answer : new WP_Error('blocked', 'No outside calls.'), 10, 3);
add_filter('http_request_host_is_external', fn ($is, $host) => $host === '${potluck.hostname}', 10, 2);
add_filter('http_allowed_safe_ports', fn () => [${potluck.port}]);
add_filter('pre_wp_mail', '__return_true');`;

/** Prints each role's password for the REST API. */
const INSTALL = `
define('WP_INSTALLING', true);
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
$users['administrator'] = wp_install('A blog', 'administrator', 'blog@example.com', false)['user_id'];
$users['author'] = wp_insert_user(['user_login' => 'author', 'user_pass' => wp_generate_password(), 'role' => 'author']);
update_option('default_comment_status', 'closed');
$password = fn ($id) => WP_Application_Passwords::create_new_application_password($id, ['name' => 'Tests'])[0];
echo json_encode(array_map($password, $users));`;

function startDatabase(port: number) {
  const shared = (folder = ".") => ["--no-defaults", `--datadir=${folder}/data`, "--innodb-log-file-size=8M"];
  return startProgram("mariadbd", {
    args: [...shared(), "--bind-address=127.0.0.1", `--port=${port}`, "--socket=socket", "--skip-name-resolve"],
    port,
    prepare: (folder) =>
      execFileSync(
        findProgram("mariadb-install-db"),
        [...shared(folder), "--auth-root-authentication-method=normal", "--skip-name-resolve"],
        { ...unprivilegedUser(), cwd: folder, stdio: "pipe" },
      ),
  });
}

export type WordPress = Awaited<ReturnType<typeof startWordPress>>;

/** A new blog, from a copy of Debian's WordPress, on PHP's own server and a throw-away MariaDB. */
export async function startWordPress(potluckUrl: string) {
  const [port, databasePort] = [await freePort(), await freePort()];
  const url = `http://blog.test:${port}`;
  let passwords: Record<Role, string>;

  function install(folder: string) {
    // Debian's own wp-config.php reads the machine's settings in /etc, so the copy gets another.
    execFileSync("cp", ["--recursive", "--dereference", WORDPRESS_FOLDER, join(folder, "site")]);
    const cwd = join(folder, "site");
    writeFileSync(join(cwd, "wp-config.php"), configuration(url, databasePort));
    mkdirSync(join(cwd, "wp-content/mu-plugins"));
    writeFileSync(join(cwd, "wp-content/mu-plugins/isolation.php"), isolation(new URL(potluckUrl)));
    passwords = JSON.parse(execFileSync("php", ["-r", INSTALL], { cwd, encoding: "utf8", stdio: "pipe" }));
  }

  const stopDatabase = await startDatabase(databasePort);
  const args = ["-S", `127.0.0.1:${port}`, "-t", "site"];
  const stopPhp = await startProgram("php", { args, port, prepare: install }).catch(async (error: unknown) => {
    await stopDatabase();
    throw error;
  });

  return {
    url,
    /** Publishes blocks as the editor does, through the REST API, and gives the post's address. */
    async publish(role: Role, content: string): Promise<string> {
      const response = await fetch(`http://127.0.0.1:${port}/?rest_route=/wp/v2/posts`, {
        method: "POST",
        headers: { Authorization: `Basic ${btoa(`${role}:${passwords[role]}`)}` },
        body: new URLSearchParams({ title: "This week's bets", status: "publish", content }),
      });
      if (!response.ok) throw new Error(`WordPress did not publish the post. It said:\n${await response.text()}`);
      return (await response.json()).link;
    },
    async close() {
      await stopPhp();
      await stopDatabase();
    },
  };
}
