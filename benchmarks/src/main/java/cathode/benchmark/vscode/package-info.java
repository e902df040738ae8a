/** Cathode beside ExTester and Playwright MCP on VS Code. */
@NullMarked
package cathode.benchmark.vscode;

import org.jspecify.annotations.NullMarked;
