export { zhCN } from '@gamelets/react/zh-CN';
