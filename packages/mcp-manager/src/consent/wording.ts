// Consent counts only if it is understood, so the question has both of the page's languages.
import type { Scope } from "../config/layers.js";

export type Action = "install" | "start" | "uninstall";

export interface Words {
  question(action: Action, name: string, scope: Scope): string;
  consequences: Record<"uninstall" | "url" | "command", string>;
  labels: Record<
    "command" | "cwd" | "url" | "env" | "withheld" | "headers" | "variables" | "replaced" | "digest" | "file",
    string
  >;
}

export const ENGLISH: Words = {
  question(action, name, scope) {
    const verb = { install: "Install and start", start: "Start", uninstall: "Remove" }[action];
    return `${verb} the MCP server ${name} ${scope === "global" ? "for all your projects" : "for this project"}?`;
  },
  consequences: {
    uninstall: "Its entry will be deleted from the config file.",
    url: "This address will get whatever the agent sends to its tools, now and in later sessions.",
    command: "This program will run with your permissions, now and in later sessions.",
  },
  labels: {
    command: "Runs: ",
    url: "Connects to: ",
    env: "Sets the variables: ",
    withheld: "Used by the command, but not shown in full because they may be secrets: ",
    headers: "Sends the headers: ",
    variables: "Receives from your environment: ",
    cwd: "In the folder: ",
    replaced: "Replaces the server of this name, which uses: ",
    digest: "Fingerprint: ",
    file: "Config file: ",
  },
};

export const CHINESE: Words = {
  question(action, name, scope) {
    const verb = { install: "安装并启动", start: "启动", uninstall: "移除" }[action];
    return `要为${scope === "global" ? "你的所有项目" : "此项目"}${verb} MCP 服务器 ${name} 吗？`;
  },
  consequences: {
    uninstall: "它的条目将从配置文件中删除。",
    url: "在本次及以后的会话中，智能体发给其工具的所有内容都会发往此地址。",
    command: "在本次及以后的会话中，此程序将以你的权限运行。",
  },
  labels: {
    command: "运行命令：",
    url: "连接地址：",
    env: "设置的变量：",
    withheld: "命令会用到，但因可能是机密而未完整显示：",
    headers: "发送的请求头：",
    variables: "读取你的环境变量：",
    cwd: "工作目录：",
    replaced: "将替换同名服务器，其当前使用：",
    digest: "指纹：",
    file: "配置文件：",
  },
};
